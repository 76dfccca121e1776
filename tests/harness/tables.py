"""Test users, and tables set up for them through the site's own services."""

from datetime import timedelta

from django.test import Client
from django.utils import timezone

from accounts.models import User
from games.background import ticker
from games.family import GAMES
from games.models import Deal, Match
from games.models.terms import Terms
from games.selectors import move_sql
from games.selectors.tables import cache_table, get_table
from games.services import dealing, play, seating
from games.services.changes import changing_table, refresh
from games.services.finish import finish_deal
from tests.harness.decks import WINNING_HAND, WINNING_TURN, stacked_deck
from tests.harness.visitor import PASSWORD

NAMES = ("Ann", "Ben", "Cat", "Dev", "Eve", "Fay")


def person(name):
    return User.objects.filter(username=name).first() or User.objects.create_user(name, PASSWORD)


def subscriber(name):
    User.objects.filter(pk=person(name).pk).update(
        wants_notices=True, email=f"{name.lower()}@example.org"
    )
    return person(name)


def guest(name):
    return User.objects.create_user(f"guest/{User.objects.count()}", guest_name=name)


def client_for(user):
    client = Client()
    client.force_login(user)
    return client


def terms_of(game="rummy", rules=(), **changes):
    return Terms.usual(GAMES[game], rules=GAMES[game].rulebook.rules_from(dict(rules)), **changes)


def easy_move(table):
    return str(table.game.bots.levels["easy"](table.view(table.on_turn.position), 0))


class TableDriver:
    """Plays a match between the first of `NAMES`. `now` is its clock, which a test may advance."""

    def __init__(self, people=2, *, bots=(), name="", users=None, start=True, **terms):
        self.now = timezone.now()
        self.users = users or [person(name) for name in NAMES[:people]]
        terms = terms_of(**{"size": len(self.users) + len(bots), **terms})
        host, *others = self.users
        self.code = seating.create_table(host=host, terms=terms, name=name, now=self.now).code
        self.path = f"/t/{self.code}/"
        for user in others:
            seating.join(code=self.code, user=user, now=self.now)
        for level in bots:
            seating.add_bot(level=level, **self.by(0))
        if start and terms.has_partners and terms.size == len(self.users) + len(bots):
            seating.start(**self.by(0))

    @property
    def table(self):
        # The site keeps a table once it commits, which inside a test's transaction is never.
        cache_table(table := get_table(self.code))
        return table

    def by(self, seat):
        return {"code": self.code, "user_id": self.users[seat].pk, "now": self.now}

    def client(self, seat):
        return client_for(self.users[seat])

    def wait(self, seconds):
        """Advances the clock, runs the ticker, and returns the table."""
        self.now += timedelta(seconds=seconds)
        ticker.tick(lambda: self.now)
        return self.table

    def deal(self):
        for player in self.table.people:
            dealing.ready(code=self.code, user_id=player.user_id, now=self.now)
        return self

    def rig(self, *hands, discard="", stock=""):
        """Deals chosen cards, with seat 0 to play. The shuffle's proof no longer holds."""
        return self.rig_deck(stacked_deck(len(self.table.players), hands, discard, stock))

    def rig_deck(self, deck):
        table = self.deal().table
        players = len(table.players)
        Deal.objects.filter(pk=table.live.id).update(deck=" ".join(deck))
        Match.objects.filter(pk=table.id).update(first_dealer=-table.deal_number % players)
        refresh(code=self.code, now=self.now)
        return self

    def lead(self, seat):
        """Deals, with that seat to play."""
        table = self.deal().table
        first_dealer = (seat - table.deal_number) % len(table.players)
        Match.objects.filter(pk=table.id).update(first_dealer=first_dealer)
        refresh(code=self.code, now=self.now)
        return self

    def score(self, *points):
        """Has easy bots play a deal, which then counts as these points for each side, if given."""
        table = self.deal().table
        played = table.live
        with changing_table(self.code, self.now):
            while played.state.outcome is None:
                view = played.deal.view(played.state.turn)
                text = str(table.game.bots.levels["easy"](view, 0))
                played = played.after(text)
                move_sql.append_move(played, text, "player", joined=False)
            earned = played.state.outcome.points
            scored = tuple(points[side] for side in table.sides) if points else earned
            state = played.state._replace(outcome=played.state.outcome._replace(points=scored))
            played = played._replace(deal=played.deal._replace(state=state))
            finish_deal(table._replace(live=played), self.now)
        return self

    def move(self, *moves):
        """Plays for whoever is on turn."""
        table = self.table
        for text in moves:
            table = self._after(table, text)
        return self

    def _after(self, table, text):
        cache_table(table)
        move = {"code": self.code, "text": text, "version": table.version, "now": self.now}
        if table.on_turn.is_person and not table.on_turn.blind:
            return play.move_as_person(user_id=table.on_turn.user_id, **move)
        return play.move_as_bot(**move)

    def pass_turn(self):
        self.move("draw")
        return self.move(f"discard {self.table.live.state.picked}")

    def win_deal(self):
        """Seat 0 of two goes rummy."""
        return self.rig(WINNING_HAND, stock="KD").move(*WINNING_TURN)

    def step(self):
        return self.move(easy_move(self.table))

    def play_deal(self):
        table = self.deal().table
        while table.live:
            table = self._after(table, easy_move(table))
        return self

    def play_match(self):
        while self.table.is_playing:
            self.play_deal()
        return self
