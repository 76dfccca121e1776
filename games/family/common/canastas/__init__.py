"""What Canasta, Samba and Hand and Foot share."""
