"""The bots, hints and the review. All see the cards through a `SeatView` alone."""
