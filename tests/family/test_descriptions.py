"""In every game, hints and results can be shown, stored and translated."""

import ast
import re
from itertools import product
from pathlib import Path

from games.engine.board import DISCARD
from games.engine.cards import label, unnamed
from games.engine.offers import Selection
from games.engine.words import Formatter
from tests.harness.moves import board_of, on_turn, sent
from tests.harness.samples import every_game, finished, some_positions
from tests.harness.words import check_words

GAMES_FOLDER = Path(__file__).parents[2] / "games"


@every_game
def test_the_table_is_put_in_words(game):
    check_words(
        game.about.name,
        game.about.tagline,
        game.about.summary,
        game.rulebook.rule_lines(game.rulebook.rules_from({})),
    )
    for deal in some_positions(game, 100):
        view, board = on_turn(deal), board_of(deal, deal.state.turn)
        check_words(
            board,
            [
                game.display.offers(view, Selection(cards))
                for cards in game.display.likely_selections(view)
            ],
        )


class Naming(Formatter):
    def seat(self, seat):
        return f"<{seat}>"


@every_game
def test_an_event_names_its_seat_to_everyone_else(game):
    for deal in finished(game):
        check_words([game.display.describe_event(event, None, ()) for event in deal.state.log])
        for event in deal.events:
            name = f"<{event.seat}>"
            assert name in Naming().format(game.display.describe_event(event, None, ()))
            assert name not in Naming().format(game.display.describe_event(event, event.seat, ()))


@every_game
def test_a_move_names_the_face_up_card_that_it_took_or_passed(game):
    for deal in finished(game)[-4:]:
        for before, event in zip(deal.positions(), deal.events, strict=False):
            piles = {pile.spot: pile for pile in board_of(before, None).piles}
            # Some games' pass is of the turn, and ends the deal.
            is_of_a_card = not (game.display.melds_by_side or game.display.shared_felt)
            if event.kind == "take" or (event.kind == "pass" and is_of_a_card):
                for viewer in (None, event.seat):
                    assert label(piles[DISCARD].top) in str(
                        game.display.describe_event(event, viewer, ())
                    )


def answers(offer):
    return offer.question.answers if offer.question else (offer,)


@every_game
def test_a_hint_points_at_a_spot_that_offers_its_move(game):
    for deal, advise in product(
        some_positions(game, 60), {game.bots.hint, game.bots.beginner_hint} - {None}
    ):
        view = on_turn(deal)
        hint = advise(view, 0)
        check_words(hint)
        for count, group in enumerate(hint.aside):
            offers = game.display.offers(
                view, Selection(tuple(map(unnamed, group)), hint.aside[:count])
            ).offers
            asides = [list(map(sorted, each.aside)) for o in offers for each in answers(o)]
            assert list(map(sorted, hint.aside[: count + 1])) in asides
        offer = game.display.offers(view, Selection(hint.cards, hint.aside, hint.depth)).at(
            hint.spot
        )
        moves = [each.moves[0] for each in answers(offer) if each.moves]
        same_kind = [move for move in moves if move.split()[0] == hint.move.split()[0]]
        assert deal.after(hint.move).state in [sent(deal, move).state for move in same_kind]


@every_game
def test_a_finished_deal_has_a_result_a_mark_and_figures(game):
    keys = {key for figure in game.about.figures for key in (figure.key, figure.over)} - {
        "",
        "deals",
    }
    for deal in finished(game):
        outcome, rules = deal.state.outcome, deal.setup.rules
        for viewer in (None, *range(deal.setup.players)):
            result = game.display.result(deal.state, viewer)
            assert result in {result}
            assert result.headline.message.count("*") in (0, 2)
            check_words(
                result,
                game.rulebook.describe_outcome(outcome, viewer),
                game.display.mark(outcome, rules),
            )
        for seat in range(deal.setup.players):
            once, twice = (game.about.tally([outcome] * times, rules, seat) for times in (1, 2))
            assert set(once) == keys and all(type(count) is int for count in once.values())
            assert twice == {key: 2 * count for key, count in once.items()}


def test_every_sentence_is_a_literal_with_named_placeholders():
    calls = [
        (path, node)
        for folder in ("engine", "family")
        for path in (GAMES_FOLDER / folder).rglob("*.py")
        for node in ast.walk(ast.parse(path.read_text("utf-8")))
        if isinstance(node, ast.Call) and getattr(node.func, "id", "") in ("say", "say_count")
    ]
    assert len(calls) > 100
    for path, call in calls:
        for text in call.args:
            assert isinstance(text, ast.Constant), f"{path}:{call.lineno}"
            assert "%" not in re.sub(r"%\(\w+\)s|%%", "", text.value), f"{path}:{call.lineno}"
