"""What each `actlib` command does, and the words that it prints."""
