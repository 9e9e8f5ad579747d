#!/bin/sh
# Puts the game, with its icon, in the desktop's menu. Run it again if this folder moves.
set -eu
here=$(cd "$(dirname "$0")" && pwd)
menu="${XDG_DATA_HOME:-$HOME/.local/share}/applications"
program=$(printf '%s' "$here/gates-and-heroes" | sed 's/["`$\\]/\\\\&/g; s/%/%%/g')
mkdir -p "$menu"
cat >"$menu/gates-and-heroes.desktop" <<ENTRY
[Desktop Entry]
Type=Application
Name=Gates & Heroes
Name[ru]=Врата и герои
Exec="$program"
Icon=$here/icon.png
Categories=Game;BoardGame;
StartupWMClass=gates-and-heroes
ENTRY
echo "Gates & Heroes is in the menu."
