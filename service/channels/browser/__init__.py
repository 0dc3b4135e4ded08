"""A seat in any browser, and a screen for the room."""
