"""The two games as one: the Kingdom behind the gates, and the Saga. Only this knows both."""
