"""The record of past games, and taking one to another box."""
