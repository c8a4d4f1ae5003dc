"""The page, in real Chromium."""

import re
import threading
from functools import partial
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from urllib.parse import urlencode

import pyarrow.parquet as pq
import pytest

import boardsim

expect = pytest.importorskip("playwright.sync_api").expect

GRAPHS = "**/api/runs/*/charts*"
MARKUP = '<img src=x onerror="window.ran=1"></script>'


def press(page, name):
    page.get_by_role("button", name=name, exact=True).click()


def pick(page, label, typed):
    box = page.get_by_role("combobox", name=label, exact=True)
    box.fill(typed)
    box.press("Enter")


def paste(page, text):
    """Through the clipboard, onto the page and into no field."""
    expect(page.get_by_label("Strategy text")).not_to_be_empty()
    before = page.url
    page.evaluate("text => navigator.clipboard.writeText(text)", text)
    page.get_by_role("heading", name="Edit").click()
    page.keyboard.press("ControlOrMeta+V")
    expect(page).not_to_have_url(before)
    expect(page.get_by_label("Strategy text")).to_have_value(text)


@pytest.fixture(autouse=True)
def without_graphs(page):
    """They would take most of a test's time. `page.unroute(GRAPHS)` brings them back."""
    page.route(GRAPHS, lambda route: route.fulfill(json={"sections": [], "notes": []}))


@pytest.fixture
def stored(server):
    """Plays a run into the server's results, as a terminal would."""
    return partial(boardsim.match, results=server.home / "results", workers=0, on_warning=lambda message: None)


def finished(page):
    expect(page.locator(".progress .tag")).to_have_text("finished")


def save(page, replacing=False):
    with page.expect_response(re.compile("/strategies")):
        press(page, "Save")
        if replacing:
            press(page, "Replace")


def holding(text):
    return re.compile(re.escape(text))


def subjects(page):
    return page.locator(".rules .head input").evaluate_all("inputs => inputs.map(input => input.value)")


@pytest.fixture
def articles_bot(request):
    """The article's own text where the reference material is at hand, and otherwise a bot with the same rules."""
    try:
        return (request.getfixturevalue("shared") / "dominion/article/workshop-gardens.xml").read_text(encoding="utf-8")
    except pytest.skip.Exception:
        rules = "[Gardens if owned(Workshop) > 8, Workshop, Estate, Silver, Copper]"
        xml = boardsim.convert(f"name: COMBO \N{EN DASH} Workshop/Gardens\nbuy: {rules}\n", "xml")
        return re.sub(r'"(.*?)"', r"“\1”", xml)


def test_paste_play_change_play_and_export(page, articles_bot, at_server, sql):
    page.goto("/edit?games=40")
    paste(page, articles_bot)
    assert "“Gardens”" in page.get_by_label("Strategy text").input_value()
    assert subjects(page) == ["Gardens", "Workshop", "Estate", "Silver", "Copper"]

    pick(page, "Opponent", "big money")
    press(page, "Play")
    expect(page.locator(".fired .tag")).to_have_text([re.compile("a game")] * 5)
    first = page.locator(".scores strong").first.inner_text()

    page.unroute(GRAPHS)
    page.get_by_label("Rule 1 condition 1: right value").fill("20")
    expect(page.get_by_label("Strategy text")).to_have_value(re.compile(r'<right type="constant" attribute="20'))
    press(page, "Play")
    expect(page.locator("[data-change]")).to_contain_text(f"Worse than the previous edit, which scored {first}")
    expect(page.locator(".fired .tag").first).to_have_text("never fired")
    second = page.locator(".scores strong").first.inner_text()
    expect(page.get_by_role("img", name="Money by turn")).to_be_visible()

    press(page, "Export XML…")
    with page.expect_download() as download:
        press(page, "Download")
    (exported,) = boardsim.read_strategies(download.value.path()).readings
    assert exported.strategy.spec["buy"][0] == "Gardens if owned(Workshop) > 20"

    page.get_by_role("link", name="Runs", exact=True).click()
    expect(page.locator(".outcome").nth(1)).to_contain_text(f"{first} vs")

    found = sql(f"SELECT run_id, score FROM win_rates WHERE strategy = '{exported.name}' ORDER BY run_id")
    lineups = sql(f"SELECT lineup FROM tables WHERE run_id IN {tuple(row['run_id'] for row in found)}")
    assert sorted(f"{row['score']:.1%}" for row in found) == sorted([first, second])
    assert lineups == [{"lineup": ["COMBO \N{EN DASH} Workshop/Gardens", "big_money"]}] * 2


def test_rules_and_text_follow_each_other_by_keyboard_and_survive_a_reload(page, server):
    page.goto("/edit?from=bundled:big_money")
    text = page.get_by_label("Strategy text")
    page.get_by_role("combobox", name="Add a rule").focus()
    page.keyboard.type("chap\n")
    page.keyboard.press("Alt+ArrowUp")
    page.keyboard.press("Tab")
    page.keyboard.press("Enter")
    page.keyboard.type("supply")
    page.keyboard.press("Tab")
    expect(text).to_have_value(holding("- Gold\n  - Chapel if supply(it) < 1\n  - Silver"))

    page.locator(".sections summary", has_text="Chapel").click()
    expect(page.get_by_label("keep_coins")).to_have_attribute("placeholder", "6")
    page.get_by_label("keep_coins").fill("4")
    expect(text).to_have_value(holding("chapel.trash: {keep_coins: 4}"))

    page.get_by_label("Rule 3 condition 1: right value").fill("1 +")
    page.reload()
    expect(page.locator(".rules > li").nth(2).locator(".error")).to_contain_text("expected a number")
    expect(page.get_by_label("Rule 3 condition 1: right value")).to_have_value("1 +")

    text.fill("name: Typed\nbuy:\n  - Gold\n  - Silvr\n")
    expect(page.locator(".gutter .error")).to_have_text("4")
    expect(page.locator(".notes")).to_contain_text("did you mean 'Silver'")
    text.fill("name: Typed\nbuy:\n  - Gold\n  - Silver\n")
    expect(page.locator(".rules > li")).to_have_count(2)
    page.locator(".grip").last.drag_to(page.locator(".grip").first)
    expect(text).to_have_value(holding("- Silver\n  - Gold"))
    press(page, "Save")
    expect(page.locator("#toast")).to_contain_text("typed.yaml")
    assert (server.home / "strategies/dominion/typed.yaml").read_text() == text.input_value()


def test_a_long_match_sharpens_and_can_be_stopped(page):
    page.goto("/play?game=orchard&game.ravens=7&games=10000000000")
    expect(page.locator(".command")).to_contain_text("--rule ravens=7 --game orchard")
    page.keyboard.press("ControlOrMeta+Enter")
    expect(page.locator(".scores")).to_be_visible()
    expect(page.locator(".progress .muted")).not_to_have_text(page.locator(".progress .muted").inner_text())
    page.reload()
    press(page, "Stop")
    expect(page.locator(".progress .tag")).to_have_text("unfinished")
    expect(page.locator(".command").last).to_contain_text("boardsim resume")


def test_from_a_crosstable_to_a_match_to_its_replay(page, tmp_path):
    library = tmp_path / "friends.yaml"
    library.write_text(f"name: '{MARKUP}'\nbuy: [Province, Gold, Silver]\n---\nname: Idle\nbuy: [Copper]\n")
    page.goto("/tournament?games=4&game.turn_cap=20")
    with page.expect_file_chooser() as chooser:
        press(page, "Load a library…")
    chooser.value.set_files(library)
    for name in (MARKUP, "Idle", "wharf"):
        page.locator(".ticks label").filter(has=page.get_by_text(name, exact=True)).click()
    press(page, "Play the tournament")
    expect(page.locator(".progress .tag")).to_have_text("finished")
    page.get_by_role("link", name=f"{MARKUP} against Idle: 100.0%").click()
    expect(page.get_by_role("heading", level=1)).to_have_text(f"{MARKUP} vs Idle")

    with page.expect_popup() as report:
        page.get_by_role("link", name="Full report").click()
    expect(report.value.get_by_role("heading", level=1)).to_contain_text(MARKUP)

    page.get_by_role("link", name="Step through it").click()
    expect(page.get_by_text("it ends as recorded")).to_be_visible()
    for key in ("Home", "ArrowRight", "ArrowRight"):
        page.keyboard.press(key)
    expect(page).to_have_url(re.compile(r"step=3$"))
    page.reload()
    expect(page.locator(".story li:visible")).to_have_count(3)
    assert page.evaluate("window.ran") is None and report.value.evaluate("window.ran") is None


def test_a_search_opens_in_the_editor(page):
    page.goto("/search?budget=600&games=20")
    press(page, "Start the search")
    expect(page.get_by_role("alert")).to_have_text("Fill in the kingdom to search.")
    for card in ("Smithy", "Moat"):
        pick(page, "Kingdom", card)
    press(page, "Start the search")
    press(page, "Finish now")
    expect(page.locator(".command")).to_contain_text("boardsim optimize 'game.kingdom=[Smithy,Moat]'")
    press(page, "Open in the editor")
    expect(page.get_by_label("Strategy text")).to_have_value(holding("Found by boardsim optimize"))
    expect(page.locator(".chips").first).to_contain_text("Moat")
    assert "Province" in subjects(page)


def test_every_view_has_an_address_shows_its_command_and_fits_a_phone(page, a_run):
    page.set_viewport_size({"width": 360, "height": 700})
    run_id = a_run["run_id"]
    for address, command in {
        "/play?player=library:Smithy": "match Smithy --library library.yaml",
        "/edit?game=squirrel&from=bundled:smart": "match strategies/squirrel/played/smart-",
        "/tournament?player=bundled:wharf&player=bundled:smithy": "run 'players=[wharf,smithy]' schedule=round_robin",
        "/search?tune=bundled:wharf": "optimize 'players=[wharf]' method=tune budget=60",
        "/openings": "openings smithy",
        "/position": "advise strategies/dominion/played/position-",
        f"/compare?before={run_id}&after={run_id}": f"compare {run_id} {run_id}",
        "/runs": "runs",
        f"/runs/{run_id}": "match big_money smithy --games 8",
        f"/runs/{run_id}/games/3": f"replay {run_id} 3",
        "/sql?" + urlencode({"q": f"SELECT '{MARKUP}' AS name"}): "sql 'SELECT ",
    }.items():
        page.goto(address)
        expect(page.locator(".command code").first).to_contain_text(f"boardsim {command}")
        assert page.evaluate("document.documentElement.scrollWidth") <= 360, address
    expect(page.locator(".data td")).to_have_text(MARKUP)


class OtherSite(BaseHTTPRequestHandler):
    def do_GET(self):
        self.send_response(200)
        self.send_header("Content-Type", "text/html")
        self.end_headers()

    def log_message(self, *message):
        pass


def test_another_site_in_the_browser_cannot_drive_it(page, server):
    attempts = """async (address) => {
        const body = JSON.stringify({ text: "name: Planted" });
        const send = (options) => fetch(`${address}/api/games/cherry_o/save`, { method: "POST", body, ...options });
        const json = { "Content-Type": "application/json" };
        const tries = [send({ mode: "no-cors" }), send({ headers: json }), fetch(`${address}/api/runs`)];
        return (await Promise.allSettled(tries)).map((outcome) => outcome.value?.ok ?? false);
    }"""
    with ThreadingHTTPServer(("127.0.0.1", 0), OtherSite) as other:
        threading.Thread(target=other.serve_forever, daemon=True).start()
        page.goto(f"http://127.0.0.1:{other.server_port}/")
        assert page.evaluate(attempts, server.address) == [False] * 3
        assert not (server.home / "strategies/cherry_o").exists()
        page.evaluate("address => { location = `${address}/sql?q=SELECT+1` }", server.address)
        expect(page.locator("body")).to_contain_text("another site may not use this page")
        other.shutdown()
    page.goto("/runs")
    assert page.evaluate(attempts, server.address) == [False, True, True]


def test_two_tabs_on_one_draft_lose_neither_edit(page):
    page.goto("/edit")
    paste(page, "name: Shared\nbuy: [Gold]\n")
    other = page.context.new_page()
    other.goto(page.url)
    texts = {other: "name: Theirs\nbuy: [Silver]\n", page: "name: Mine\nbuy: [Copper]\n"}
    for tab, text in texts.items():
        expect(tab.get_by_label("Name", exact=True)).to_have_value("Shared")
        tab.get_by_label("Strategy text").fill(text)
        expect(tab.get_by_label("Name", exact=True)).not_to_have_value("Shared")
    for tab, text in texts.items():
        tab.reload()
        expect(tab.get_by_label("Strategy text")).to_have_value(text)


def test_a_chart_of_a_full_report_is_saved_as_png(page, server):
    page.goto(f"/runs/{server.play(game='orchard')['run_id']}")
    page.goto(page.get_by_role("link", name="Full report").get_attribute("href"))
    with page.expect_download() as download:
        page.get_by_role("button", name="PNG").first.click()
    assert download.value.path().read_bytes().startswith(b"\x89PNG")


def xml_bot(name, card):
    left, right = '<left type="countCardsInDeck" attribute="Gold"/>', '<right type="constant" attribute="1"/>'
    condition = f'<condition>{left}<operator type="equalTo"/>{right}</condition>'
    return f'<player name="{name}">\n<!-- of {name} -->\n<buy name="{card}">{condition}</buy>\n</player>\n'


def test_a_library_keeps_its_other_bots_and_its_comments_and_can_be_mended(page, server):
    page.goto("/edit")
    paste(page, xml_bot("One", "Duchy") + xml_bot("Two", "Moat") + xml_bot("Three", "Mooat"))
    expect(page.locator("ul.notice")).to_contain_text("Three cannot be played: line 11: unknown card 'Mooat'")
    press(page, "Save them all, as a library")
    expect(page.locator("#toast")).to_contain_text("Saved 2 strategies, and 1 that cannot be played")
    pick(page, "Open a strategy", "One")
    text, number = page.get_by_label("Strategy text"), page.get_by_label("Rule 1 condition 1: right value")
    number.fill("")
    expect(text).to_have_value(holding("# of One"))
    number.fill("7")
    expect(text).to_have_value(re.compile(r"<!-- of One -->\n *<buy.*7\.0", re.DOTALL))
    save(page, replacing=True)

    page.goto("/tournament")
    page.get_by_role("link", name="Mend Three").click()
    text.fill(xml_bot("Three", "Cellar"))
    save(page, replacing=True)
    saved = (server.home / "strategies/dominion/library.xml").read_text()
    assert saved.endswith(xml_bot("Two", "Moat") + xml_bot("Three", "Cellar"))
    assert '"7.0"' in saved and "<!-- of One -->" in saved


def test_one_bot_has_one_file_whatever_its_format(page, server):
    page.goto("/edit")
    paste(page, xml_bot("Fickle", "Duchy"))
    save(page)
    for key, value, ending in (("preset", "sharp", "yaml"), ("preset", "", "xml")):
        page.get_by_label(key).select_option(value)
        save(page, replacing=True)
        assert [path.name for path in server.home.glob("strategies/dominion/fickle*")] == [f"fickle.{ending}"]
    page.get_by_role("combobox", name="Opponent").fill("Fickle")
    expect(page.get_by_role("option", name="Fickle")).to_have_text([holding("draft"), holding("fickle.xml")])


def test_an_edit_plays_although_the_server_was_away_or_the_page_says_that_it_will_not(page, server):
    page.goto("/play?games=4")
    page.get_by_role("link", name="Edit player 2").click()
    expect(page.get_by_label("Name", exact=True)).to_have_value("smithy")
    page.context.set_offline(True)
    pick(page, "Add a rule", "Cellar")
    expect(page.locator("#offline")).to_be_visible()
    page.go_back()
    page.context.set_offline(False)
    expect(page.get_by_text("Your edit of it will not play")).to_be_visible()
    press(page, "Use the edit")
    page.get_by_role("combobox", name="Player 1").fill("smithy")
    page.get_by_role("option", name=re.compile(r"^smithy\s*bundled")).click()
    press(page, "Play")
    expect(page.locator(".scores .name")).to_have_text(["smithy (bundled)", "smithy (draft)"])
    assert boardsim.open_run(results=server.home / "results").stored.plan.lineup(0)[1].spec["buy"][-1] == "Cellar"

    page.get_by_label("Seed").fill("1")
    expect(page.get_by_text("This result is old")).to_be_visible()
    page.get_by_role("link", name="Edit player 1").click()
    expect(page.get_by_text("This is your earlier edit of smithy")).to_be_visible()
    assert page.evaluate("localStorage.length") == 1

    page.context.set_offline(True)
    page.get_by_label("Description").fill("Written meanwhile")
    expect(page.locator("#offline")).to_be_visible()
    page.context.set_offline(False)
    expect(page.get_by_label("Strategy text")).to_have_value(holding("about: Written meanwhile"))


def test_an_edit_is_compared_only_with_its_like(page, server):
    def play(buy):
        page.get_by_label("Strategy text").fill(f"name: Mine\nbuy: [{buy}]\n")
        press(page, "Play")

    server.post("games/dominion/save", text="name: Rival\nbuy: [Province, Silver]\n")
    page.goto("/edit?player=saved:rival.yaml:Rival&games=8")
    play("Estate")
    finished(page)
    page.get_by_text("Rules and number of games").click()
    page.get_by_label("Games", exact=True).fill("20")
    expect(page.get_by_text("This result is old")).to_be_visible()
    play("Province, Gold, Silver")
    expect(page.locator("[data-change]")).to_contain_text("in the 8 games that both played")
    expect(page.get_by_text("This result is old")).to_be_hidden()
    server.post("games/dominion/save", text="name: Rival\nbuy: [Copper]\n", replace=True)
    play("Province, Gold")
    expect(page.locator("[data-change]")).to_contain_text("Not compared with the previous edit, since the opponents")


def test_damage_is_told_everywhere_and_a_run_can_be_repaired_grown_and_deleted(page, server, stored):
    run, lost = (stored(game="orchard", games=20, name=name) for name in ("hurt", "hurt too"))
    (file,) = server.home.glob(f"results/{run.run_id}/records/*.parquet")
    file.write_bytes(file.read_bytes()[:50] + b"?" + file.read_bytes()[51:])
    (server.home / "results" / lost.run_id / "manifest.json").write_text("{")
    page.goto("/sql?q=SELECT+1")
    expect(page.locator(".notice.warning:visible")).to_contain_text(
        re.compile(f"{lost.run_id}.*{run.run_id} has damaged")
    )
    page.goto("/runs?state=damaged")
    expect(page.locator(".runs li")).to_contain_text(["0 of 20 games"])
    press(page, "Delete…")
    press(page, "Delete")
    expect(page.locator(".notice.warning")).to_have_count(0)

    page.goto(f"/runs/{run.run_id}")
    expect(page.locator(".notice.warning")).to_contain_text("damaged files")
    press(page, "Resume")
    finished(page)
    press(page, "Add games…")
    press(page, "Add")
    expect(page.locator(".progress")).to_contain_text("finished40 games")
    press(page, "Delete…")
    press(page, "Delete")
    expect(page.get_by_role("heading", name="Runs")).to_be_visible()
    assert not {run.run_id, lost.run_id} & {path.name for path in (server.home / "results").iterdir()}


def test_standings_and_pairs_are_those_of_the_terminal(page, stored):
    names = ["big_money", "smithy", "wharf", "two_witches"]
    run = stored(*names, schedule="round_robin", seats=3, games=6, rules={"kingdom": ["Smithy", "Witch"]})
    (pair,) = run.sql("FROM head_to_head WHERE entrant = 1 AND opponent_entrant = 0").to_pylist()
    page.goto(f"/runs/{run.run_id}")
    expect(page.locator(".notice.warning")).to_contain_text("wharf has rules for Wharf")
    page.get_by_role("link", name="smithy against big_money").click()
    expect(page.locator(".scores strong")).to_have_text([f"{pair['score']:.1%}"])
    page.get_by_role("link", name="big_money vs smithy vs wharf").click()
    expect(page.locator(".progress .muted")).to_have_text("6 games")
    expect(page.locator(".command")).to_contain_text(f"report {run.run_id} --table 0")

    page.goto(f"/runs/{stored(*names[:3], schedule='gauntlet', games=20).run_id}")
    expect(page.locator(".scores .rank")).to_have_text(["1", re.compile("[12]")])
    expect(page.locator(".bars")).to_contain_text("The reference, big_money, scores")

    played = []
    run = stored(*names, schedule="round_robin", games=10**7, on_progress=played.append, cancelled=lambda: bool(played))
    page.goto(f"/runs/{run.run_id}")
    expect(page.locator(".scores li")).to_have_count(4)
    expect(page.locator(".partial")).to_contain_text("of 60,000,000 games")
    boardsim.delete(run)

    shares = [0.0625, 0.1875, 0.0115, 0.50125]
    script = "async shares => shares.map((await import('/static/js/format.js')).percent)"
    assert page.evaluate(script, shares) == [f"{share:.1%}" for share in shares]


def test_a_large_field_is_found_by_its_name_and_has_a_way_in(page, stored):
    bots = [{"name": f"crowd {number}"} for number in range(41)]
    run = stored(*bots, game="squirrel", schedule="round_robin", seats=2, games=1, name="crowd")
    later = stored(*bots[:2], game="squirrel", games=1, name="crowded")
    page.goto("/runs?find=crowd")
    expect(page.locator(".runs li")).to_contain_text(["820 tables", "crowded"])
    page.get_by_label("Kind").select_option("tournament")
    page.locator(".runs a").click()
    expect(page.get_by_text("too large for a crosstable")).to_be_visible()
    page.get_by_role("link", name="crowd 7", exact=True).click()
    expect(page.locator(".scores li")).to_have_count(40)
    boardsim.delete(run, later)


def test_a_query_is_kept_replaced_and_downloaded(page, a_run):
    page.goto("/sql")
    query, typed = (
        page.get_by_label("Query", exact=True),
        f"SELECT game_id FROM games WHERE run_id = '{a_run['run_id']}'",
    )
    query.fill(typed)
    page.locator(".catalogue summary").get_by_text("games", exact=True).click()
    expect(page.locator(".catalogue dd:visible").first).not_to_be_empty()
    page.get_by_role("link", name="Runs", exact=True).click()
    page.go_back()
    expect(query).to_have_value(typed)

    held = []
    page.route("**/api/sql", held.append, times=1)
    query.fill("SELECT 'first'")
    with page.expect_request("**/api/sql"):
        press(page, "Run")
    query.fill(typed)
    with page.expect_event("requestfailed", lambda request: "first" in (request.post_data or "first")):
        press(page, "Run")
    expect(page.locator(".data a")).to_have_count(8)
    with page.expect_download() as download:
        press(page, "Download Parquet")
    assert sorted(pq.read_table(download.value.path())["game_id"].to_pylist()) == list(range(8))


def test_new_cards_costs_events_and_a_pasted_kingdom_play(page, server):
    page.goto("/edit?games=4")
    page.get_by_text("Rules and number of games").click()
    press(page, "New cards…")
    page.get_by_role("dialog").get_by_role("button", name="Save").click()
    expect(page.get_by_label("Your own cards")).to_have_value("my_cards")
    press(page, "New")
    expect(page.get_by_label("Name", exact=True)).to_have_value("Untitled")
    for card in ("Tinkerer", "Alms", "Barracks"):
        pick(page, "Add a rule", card)
    page.get_by_text("Every turn").click()
    field = page.locator("[name='play.penultimate_province.when']")
    field.fill("turn( >")
    expect(field).to_have_attribute("aria-invalid", "true")
    field.fill("")

    page.locator(".trial").get_by_role("button", name="Paste…").click()
    page.get_by_label("Kingdom to paste").fill("Kingdom: Tinkerer, Moat\nEvents: Alms\nProjects: Barracks\nShelters")
    press(page, "Use it")
    press(page, "Browse…")
    page.get_by_label("Search the Kingdom").fill("smithy")
    page.get_by_role("checkbox", name=re.compile("^Smithy")).check()
    press(page, "Done")
    pick(page, "Cost", "Tinkerer")
    page.get_by_label("Cost of Tinkerer").fill("1")
    page.reload()
    press(page, "Play")
    finished(page)
    rules = boardsim.open_run(results=server.home / "results").stored.plan.jobs[0].rules
    assert sorted(rules["kingdom"]) == ["Alms", "Barracks", "Moat", "Smithy", "Tinkerer"]
    assert (rules["cost"], rules["shelters"]) == ({"Tinkerer": 1}, "yes")


def test_from_a_sweep_to_a_lost_game_to_advice_on_a_phone(page):
    page.set_viewport_size({"width": 360, "height": 640})
    page.goto("/play?games=20")
    page.get_by_text("Sweep a rule or a parameter").click()
    pick(page, "Vary", "turn cap")
    page.get_by_label("Values").fill("9, 30")
    press(page, "Play")
    page.get_by_role("link", name="game.turn_cap = 30").click()
    page.get_by_label("Outcome to find").select_option(label="smithy lost")
    press(page, "Find a game that")
    page.get_by_role("slider").focus()
    for _ in range(6):
        page.keyboard.press("PageDown")
    expect(page.locator(".story .turn:visible").last).to_contain_text("turn 3")
    expect(page.locator(".story [aria-current]")).to_be_in_viewport()
    assert "smithy: loss" in page.locator(".ending").text_content()

    page.get_by_role("link", name="Advise on this turn").click()
    expect(page.get_by_label("Position", exact=True)).to_have_value(holding("turns: 2"))
    page.get_by_label("Most games for each").fill("4")
    press(page, "Advise")
    expect(page.locator(".bars h2")).to_contain_text("Buy ")
    page.goto("/openings?games=4")
    press(page, "Rank the openings")
    expect(page.locator(".bars h2")).to_contain_text(["With 4/3, open", "With 5/2, open"])


def test_a_stopped_tuning_shows_its_best_so_far(page, server):
    seen = []
    run = boardsim.optimize(
        "name: Idle\nparams: {golds: {value: 0, low: 0, high: 2}}\nbuy: [Province, Gold if golds > 0, Silver]\n",
        "big_money",
        generations=9,
        results=server.home / "results",
        workers=0,
        on_progress=lambda now: seen.append(now.generation),
        cancelled=lambda: any(seen),
    )
    page.goto(f"/runs/{run.run_id}")
    expect(page.get_by_role("heading", name="The best so far")).to_be_visible()
    expect(page.locator(".tuned")).to_have_text(re.compile(r"golds: [12] \(was 0\)"))
    boardsim.delete(run)


def test_a_match_plays_on_workers(page, server_with_workers):
    page.goto(f"{server_with_workers.address}/play?game=orchard&games=200")
    press(page, "Play")
    finished(page)
    here = boardsim.match(game="orchard", games=200, workers=0, results=server_with_workers.home / "other")
    expect(page.locator(".scores strong").first).to_have_text(f"{here.sql('FROM win_rates')['score'][0].as_py():.1%}")
