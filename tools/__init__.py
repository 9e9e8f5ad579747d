"""What a maintainer runs to remake assets and to measure the bots."""
