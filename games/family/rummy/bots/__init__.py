"""Three levels of bot."""
