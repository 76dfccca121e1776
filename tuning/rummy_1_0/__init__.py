"""Release 1.0's hard bot, frozen as a yardstick. It knows one pack, no jokers and no opening."""
