"""The data folder, backups, migrating, and which other servers are using the database."""
