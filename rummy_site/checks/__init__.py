"""The checks of `rummy check --deploy`. Each says what is wrong, and its hint what to do."""
