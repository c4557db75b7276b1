"""The daemon: its loop, the seats, and what each panel shows and does."""
