"""Tries an answer or a play on a copy of the game, plays on to the purchases, and says what that position is worth.

An answer is tried by taking the recorded step again, as far as the open question. There all that the seat cannot see is
laid out anew, so what follows depends only on what it can see.
"""

import math
from typing import Final, final

from mypy_extensions import i64

from boardsim.games.dominion.engine.buying import buy
from boardsim.games.dominion.engine.copying import copy_of, copy_progress
from boardsim.games.dominion.engine.kinds import NOTHING, CardId, Type
from boardsim.games.dominion.engine.playing import play, start_turn_abilities
from boardsim.games.dominion.engine.state import ACTION_PHASE, BUY_PHASE, BUYING, PLAYING, GameState, Player, Step
from boardsim.games.dominion.engine.zone import Zone
from boardsim.games.dominion.expert.positions import position
from boardsim.games.dominion.expert.typical import TypicalDeal
from boardsim.games.dominion.expert.worth import Worth, may_play_on
from boardsim.games.dominion.policies.buy_rules import rule_to_buy_by
from boardsim.games.dominion.policies.decision import Ask, Policy, Preset
from boardsim.games.dominion.policies.seat import Seat
from boardsim.games.dominion.policies.turn_choices import purchase_by
from boardsim.games.dominion.turn import play_actions, play_treasures, start_buy_phase


@final
class Retracer(Policy):
    """Gives everybody's recorded answers, and then the one that is being tried. From there on, `seat` answers."""

    def __init__(self, seat: Seat, deal: TypicalDeal) -> None:
        super().__init__("expert")
        self.seat: Final = seat
        self.deal: Final = deal
        self.question: Ask | None = None
        self.recorded = Zone()
        self.place: i64 = 0
        self.tried = Zone()
        self.has_arrived = False

    def answer(self, ask: Ask) -> Zone:
        recorded, place, question = self.recorded, self.place, self.question
        assert question is not None
        if place < recorded.size and recorded[place] == ask.decision.id:
            answer = Zone()
            self.place += 2 + recorded[place + 1]
            for index in range(place + 2, self.place):
                answer.push(recorded[index])
            if ask.allows(answer):
                return answer
        for player in ask.me.game.players:
            player.seat = player.own_seat = self.seat
        # A rollout may have dealt the cards anew since the step began, and then it does not come back to the question.
        if place < recorded.size or not _is_same(ask, question) or not ask.allows(self.tried):
            return ask.decision.by_classic(ask)
        self.has_arrived = True
        self.deal.lay_out(ask.me, question.me)
        return self.tried.copy()


def _is_same(ask: Ask, other: Ask) -> bool:
    if ask.decision is not other.decision or ask.me.index != other.me.index or ask.subject != other.subject:
        return False
    for player in ask.me.game.players:
        real = other.me.game.players[player.index]
        if player.hand.size != real.hand.size or player.drawable() != real.drawable():
            return False
        if player.cards_owned != real.cards_owned:
            return False
    return True


@final
class Trials:
    """Everybody in the copy answers by the seat's own settings and by `preset`. No policy is run."""

    def __init__(self, me: Player, preset: Preset) -> None:
        seat, rules = me.seat, [rule for rule in me.seat.rules]  # noqa: C416
        no_policies: list[Policy | None] = [None] * len(seat.policies)
        self.worth: Final = Worth(me)
        self.deal: Final = TypicalDeal()
        self.seat: Final = Seat(rules, seat.defaults, seat.changes, no_policies)
        self.seat.preset = preset
        self.retracer: Final = Retracer(self.seat, self.deal)
        retracers: list[Policy | None] = [self.retracer] * len(seat.policies)
        self.retracing_seat: Final = Seat(rules, seat.defaults, seat.changes, retracers)
        self.copy: Final = copy_of(me.game)
        self.is_prepared = False

    def begin(self, me: Player, keeps_discards: bool) -> None:
        """Before the trials of one question."""
        self.worth.look(me)
        self.deal.work_out(me, keeps_discards)

    def _enter(self, game: GameState, index: i64, seat: Seat) -> Player:
        if not self.is_prepared or self.copy.layout_key is not game.layout_key or game.piles_changed:
            self.is_prepared = True
            self.seat.prepare(game)
            self.retracing_seat.prepare(game)
        copy_progress(game, self.copy)
        for player in self.copy.players:
            player.seat = seat
        return self.copy.players[index]

    def of_answer(self, ask: Ask, step: Step, answer: Zone) -> float:
        """NaN if the step does not come back to the question, or if the turn may go on after a purchase."""
        me, retracer = self._enter(step.before, ask.me.index, self.retracing_seat), self.retracer
        retracer.question, retracer.recorded, retracer.place = ask, step.answers, 0
        retracer.tried, retracer.has_arrived = answer, False
        if step.kind == PLAYING:
            play(me, step.card, me.hand)
        elif step.kind == BUYING:
            buy(me, step.card)
        else:
            start_turn_abilities(me)
        if not retracer.has_arrived:
            return math.nan
        if me.game.phase == BUY_PHASE and step.kind == PLAYING and me.count(me.hand, Type.TREASURE):
            play_treasures(me)
        return self._play_on(me)

    def of_action(self, real: Player, card: CardId) -> float:
        """NOTHING ends the Action phase."""
        me = self._enter(real.game, real.index, self.seat)
        for player in me.everyone:
            player.own_seat = self.seat
        self.deal.lay_out(me, real)
        if card == NOTHING:
            start_buy_phase(me)
            if me.game.phase == BUY_PHASE:
                play_treasures(me)
        else:
            me.villagers -= i64(me.actions == 0)
            me.actions = max(me.actions - 1, 0)
            play(me, card, me.hand)
        return self._play_on(me)

    def _play_on(self, me: Player) -> float:
        if me.game.phase == ACTION_PHASE:
            play_actions(me)
        if me.count(me.hand, Type.ACTION) > 0 and may_play_on(me, purchase_by(me, rule_to_buy_by(me))):
            return math.nan
        return position(self.worth, me, self.deal.unseen(me), self.deal.correction(me))
