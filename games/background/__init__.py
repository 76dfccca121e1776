"""Work that no request waits for: clocks, bots' turns, reviews, reminders and upkeep."""
