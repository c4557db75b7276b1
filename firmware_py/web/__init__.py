"""What the box serves to browsers."""
