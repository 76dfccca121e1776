"""What every game of the family shares, and all that the site knows of one. No Django here.

Start with `game.Game`, which a game fills in, and `deal.Deal`, through which the site plays it.

    words     sentences for players, to be translated when shown
    state     a deal's setup, events and outcome
    board     what a seat sees on the table
    offers    what a selection of cards can do, and where to tap
    slips     discards to ask about first
    advice    hints and the review
    results   the end of a deal, the score sheet and statistics
    lesson    a guided first deal, with coach
    options   house rules, and the length of a match
    record    match records, with record_reader and verdict
    contest   matches between bots

The rest is functions for games to share: cards, card_names, melds, moves, scoring and shuffle.
"""
