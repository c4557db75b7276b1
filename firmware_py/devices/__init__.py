"""Buttons, encoders, screens, USB panels, sound, and the profiles that say where they are."""
