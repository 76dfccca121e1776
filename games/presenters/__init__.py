"""What a viewer may see, made ready for templates."""
