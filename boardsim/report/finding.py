"""The sentence that a report leads with. It claims a lead only where the intervals show one."""

from boardsim.analysis.rankings import by_split, conclusion, ranked_rows
from boardsim.core.words import counted
from boardsim.report.section import Row
from boardsim.report.sections import search_cards
from boardsim.report.subject import MATCH, TOURNAMENT, Subject, has_rivals
from boardsim.store.history import search_jobs


def finding(subject: Subject) -> str:
    if not subject.totals["games"]:
        return "No games have been stored yet."
    if subject.has_many_searches:
        return _searches(subject)
    if found := subject.query(f"FROM search_results WHERE {subject.scope} ORDER BY score, table_id"):
        return _search(found)
    if subject.plan.is_ranking and subject.kind != MATCH and (rows := ranked_rows(subject.plan)):
        return " ".join(map(conclusion, by_split(rows).values()))
    if subject.is_solitaire:
        return _solitaire(subject)
    if subject.is_mirror and not subject.job.has_position and len(subject.plan.tables) == len(subject.plan.jobs):
        return _seats(subject)
    return {MATCH: _match, TOURNAMENT: _tournament}.get(subject.kind, _sweep)(subject)


def score(row: Row) -> str:
    digits = 2 if row["score_high"] - row["score_low"] < 0.002 else 1
    low, high = (f"{100 * row[side]:.{digits}f}" for side in ("score_low", "score_high"))
    return f"{row['score']:.{digits}%} (95% interval {low} to {high})"


def _search(tables: list[Row]) -> str:
    worst, untuned = tables[0], tables[0]["untuned_score"]
    against = f" at a table with {worst['opponents']}" if worst["opponents"] else ""
    before = "" if untuned is None else f", where before tuning it scored {untuned:.1%}"
    if len(tables) == 1:
        return f"The search found {worst['strategy']}. On fresh deals it scores {score(worst)}{against}{before}."
    mean = sum(table["score"] for table in tables) / len(tables)
    lead = f"The search found {worst['strategy']}. On fresh deals it averages {mean:.1%} over {len(tables):,} tables"
    return f"{lead}; its lowest score is {score(worst)}{against}{before}."


def _searches(subject: Subject) -> str:
    searches = f"{len(search_jobs(subject.plan)):,} searches"
    if section := search_cards.by_value(subject):
        level, card = section.rows[0]["by_other_cards"] or 0, section.rows[0]["card"]
        losses = ", ".join(f"{row['score_lost']:.1%} at {row['swept_value']}" for row in section.rows)
        return f"Over {searches}, doing without {card} loses {losses}; doing without another card loses {level:.1%}."
    if section := search_cards.ranking(subject):
        cards = ", ".join(f"{row['card']} ({row['score_lost']:.1%})" for row in section.rows[:3])
        return f"Over {searches}, the most score is lost, on average, by doing without {cards}."
    return f"Each of {searches} found a strategy, which was measured on fresh deals."


def _match(subject: Subject) -> str:
    best, *others = subject.query(f"FROM win_rates WHERE {subject.scope} ORDER BY score DESC, player")
    name, games = subject.names[best["player"]], counted(best["games"], "game")
    if subject.job.cooperative:
        team = dict.fromkeys(player.name for player in subject.plan.lineup(subject.table_id))
        exact = subject.query(f"FROM exact_odds WHERE {subject.scope}")
        beside = f"; the exact chance is {exact[0]['win_rate']:.2%}" if exact else ""
        return f"{' with '.join(team)} wins {score(best)} of {games}{beside}."
    second, is_clear = subject.names[others[0]["player"]], best["score_low"] > others[0]["score_high"]
    if len(others) > 1:
        lead = "clear of" if is_clear else "too close to call with"
        return f"{name} scores most, {score(best)} over {games}, {lead} {second} at {others[0]['score']:.1%}."
    if subject.job.margin is not None:
        return _sequential_test(subject, subject.job.margin)
    if is_clear:
        return f"{name} beats {second}, scoring {score(best)} over {games}."
    return f"{name} and {second} cannot be told apart after {games}: {name} scores {score(best)}."


def _sequential_test(subject: Subject, margin: float) -> str:
    """The usual interval would find too many leads in a run that stops at one, so its own verdict is used."""
    test = subject.query(f"FROM verdicts WHERE {subject.scope}")[0]
    name, opponent = subject.names
    if test["verdict"] not in ("better", "worse", "equal"):
        return f"The test of {name} against {opponent} is undecided after {counted(subject.totals['games'], 'game')}."
    claim = f"{test['verdict']} than {opponent}"
    if test["verdict"] == "equal":
        claim = f"equal to {opponent}, to within {100 * margin:g} in 100"
    return f"{name} is {claim}, by a sequential test: it scores {test['score']:.1%} over {test['games']:,} games."


def _tournament(subject: Subject) -> str:
    standings = subject.query(subject.standings_sql)
    best, *others = standings
    if subject.job.schedule == "gauntlet" and subject.job.seats == 2 and not subject.job.cooperative:
        challengers = [row for row in standings if row["entrant"]]
        winners = sum(row["score_low"] > 0.5 for row in challengers)
        tally = f"{winners or 'None'} of {counted(len(challengers), 'challenger')} clearly beat{'s' * (winners <= 1)}"
        top = challengers[0]
        return f"{tally} {subject.job.players[0].name}; {top['strategy']} does best, scoring {score(top)}."
    field = f"{len(standings):,} strategies"
    if len(standings) < len(subject.job.players):
        field = f"the {field} that have played"
    lead = f"{best['strategy']} leads {field}, scoring {score(best)}"
    if not others:
        return f"{best['strategy']} scores {score(best)}."
    gap = "clear of" if best["score_low"] > others[0]["score_high"] else "too close to call with"
    return f"{lead}, {gap} {others[0]['strategy']} at {others[0]['score']:.1%}."


def _sweep(subject: Subject) -> str:
    if len(subject.cells) < 2:
        return "Too few of the sweep's cells have been played to compare them."
    best, *others = subject.cells
    without = "players" if len(subject.plan.jobs[best["job"]].players) == 1 else ""
    where = f" with {cell}" if (cell := subject.cell_name(best["job"], without)) else ""
    if "players" not in subject.plan.swept:  # then a strategy's cells are compared only with its own
        others = [row for row in others if row["strategy"] == best["strategy"]]
    if not others:
        return f"{best['strategy']} scores {score(best)}{where}; the other cells have other strategies."
    lead = f"{best['strategy']} does best{where}, scoring {score(best)}"
    if alike := sum(row["as_good_as_best"] for row in others):
        return f"{lead}, though {alike:,} of the {counted(len(others), 'other cell')} may be as good."
    return f"{lead}, and every other cell is worse, down to {others[-1]['score']:.1%}."


def _seats(subject: Subject) -> str:
    jobs = subject.plan.jobs
    only = f"AND job = {subject.plan.tables[subject.table_id].job}" if subject.kind == MATCH else ""
    firsts = subject.query(f"FROM seat_advantage WHERE seat = 0 {only}")
    if not (firsts := [row for row in firsts if has_rivals(jobs[row["job"]])]):
        return "No games between rivals have been stored yet."
    first = max(firsts, key=lambda row: abs(row["score"] - 1 / jobs[row["job"]].seats))
    even = 1 / jobs[first["job"]].seats
    effect = "helps" if first["score_low"] > even else "hurts" if first["score_high"] < even else ""
    where = f" with {subject.cell_name(first['job'])}" if subject.kind != MATCH else ""
    if len(firsts) > 1:
        where = f" most{where}" if effect else ""
    verdict = f"{effect or 'makes no clear difference'}{where}"
    return f"Moving first {verdict}: that seat scores {score(first)}, where an even share is {even:.1%}."


def _solitaire(subject: Subject) -> str:
    best, *others = subject.query(f"FROM win_rates WHERE {subject.scope} ORDER BY mean_turns, table_id")
    pace = f"{best['mean_turns']:.1f} turns on average, and ends with {best['mean_score']:.1f} points"
    if not others:
        return f"Alone, {best['strategy']} takes {pace}."
    where = f" with {subject.cell_name(best['job'])}" if subject.swept else ""
    return f"Alone, {best['strategy']}{where} is the quickest of {len(others) + 1:,}: it takes {pace}."
