"""What every game of the family shares, and all that the site knows of one. No Django here.

Start with `game.Game`, whose four parts a game fills in, and `deal.DealHistory`, through which the
site plays it. Each part is a module, and uses the types of those beside it:

    rulebook   state, moves, options
    display    board, offers, results
    bots       advice, assessment
    about      lesson

`record`, `record_reader` and `verdict` write, read and check match records. `simulation` plays bots
against each other, `review` grades a deal's `decisions`, and `lesson_progress` follows a learner.
The other modules are helpers that the games share.
"""
