"""A page's blocks as HTML, in the active language."""

from collections.abc import Iterator, Sequence
from itertools import groupby
from typing import Any, NamedTuple
from zlib import crc32

from django.template import engines
from markupsafe import Markup

from simulators.display.games import GAMES
from simulators.display.tile_names import WINDS
from simulators.engine.cache import cached
from simulators.engine.notation import parse

from . import examples, glossary, handouts, inline, library, tables
from .arguments import Arguments, example_and_miss
from .inline import translated
from .quiz.answers import quiz
from .source import BadSource, Block

# What the book's templates use beside the site's own names.
TOOLS = {
    "library": library,
    "inline": inline,
    "tables": tables,
    "handouts": handouts,
    "parse": parse,
    "wind_names": WINDS,
}
_SLOT = Markup("<!--cut-->")


class Body(NamedTuple):
    """The simulator changes with the query string; the text round it does not."""

    lead: Markup
    before: Markup
    after: Markup
    meanings: Markup


@cached(16)
def body(language: str, name: str) -> Body:
    """Cached for readers without JavaScript, whose every tap in the simulator loads the page."""
    game, page = library.game_of_page(name), library.document(name)
    parts = [translated(page.lead), _SLOT]
    for section in page.sections:
        if section.heading:
            parts.append(_macro("prose", "heading")(section.anchor, translated(section.heading)))
        parts += _blocks(section.blocks, game)
    # The templates' indentation would be a tenth of the page.
    lines = (line.strip() for part in parts for line in part.splitlines())
    html = "\n".join(filter(None, lines))
    # A link within the page must not load it again, which would empty its simulator.
    html = html.replace(f'href="{library.address(name)}#', 'href="#')
    # A term's meaning is on the page too, so that it opens in place.
    html = html.replace(f'href="{library.address("glossary")}#', 'href="#term-')
    used = [term for term in glossary.terms() if f'href="#term-{term.anchor}"' in html]
    lead, before, *after = Markup(html).split(_SLOT)
    return Body(lead, before, Markup().join(after), Markup(_macro("prose", "meanings")(used)))


def _macro(template: str, name: str) -> Any:
    jinja = engines["jinja2"].env  # type: ignore[attr-defined]
    module = jinja.get_template(f"book/{template}.jinja").make_module(TOOLS)
    try:
        return getattr(module, name.replace("-", "_"))
    except AttributeError:
        raise BadSource(f"no such table or figure: {name!r}") from None


def rule_table(block: Block, game: str) -> Markup:
    """What `::table` shows."""
    name, *switches = block.arguments
    return Markup(_macro("tables", name)(GAMES[game].variant.default_rules, *map(bool, switches)))


def pattern_value(block: Block, game: str) -> Markup:
    """The badges that say what the pattern of a `::pattern` is worth."""
    example, _miss = example_and_miss(block.arguments, game)
    return Markup(_macro(f"patterns-{game}", "value")(block.arguments[0], example.rules()))


def _is_judged(block: Block) -> bool:
    return not {"right", "wrong"}.isdisjoint(block.arguments)


def _blocks(blocks: Sequence[Block], game: str) -> Iterator[Markup]:
    """Right and wrong examples that follow each other stand side by side."""
    for judged, row in groupby(blocks, _is_judged):
        shown = [_block(block, game) for block in row]
        yield from [_macro("prose", "side_by_side")(shown)] if judged else shown


def _block(block: Block, game: str) -> Markup:
    texts = [translated(text) for text in block.texts]
    html: str
    if block.kind in examples.EXAMPLES:
        html = _example(block.kind, Arguments(block.arguments, game), Markup(" ").join(texts))
    elif block.kind == "pattern":
        html = _pattern(block, game, texts)
    elif block.kind == "table":
        html = _macro("prose", "captioned")(rule_table(block, game), texts)
    elif block.kind == "differs":
        table = "presets" if GAMES[game].variant.presets else "variants"
        html = _macro("tables", table)(block.arguments)
    elif block.kind == "simulator":
        html = _SLOT
    elif block.kind == "ask":
        name = f"question-{crc32(' '.join(block.arguments).encode()):x}"
        html = _macro("quiz", "question")(name, quiz(block.arguments, game), *texts)
    elif block.kind == "mishap":
        given = Arguments(block.arguments, game)
        html = _macro("mishaps", "mishap")(given.words[0], given.named, *texts)
    elif block.kind == "moved":
        html = _macro("prose", "moved")(block.arguments[0])
    else:
        html = _macro("prose", block.kind)(texts, block.columns)
    return Markup(html)


def _example(kind: str, given: Arguments, caption: Markup) -> Markup:
    facts = examples.EXAMPLES[kind](given)
    picture = _macro("examples", f"show-{kind}")(facts, GAMES.get(given.game))
    return Markup(_macro("examples", "frame")(kind, picture, caption, given.verdict, facts))


def _pattern(block: Block, game: str, texts: Sequence[Markup]) -> Markup:
    key = block.arguments[0]
    example, miss = map(examples.win, example_and_miss(block.arguments, game))
    value = pattern_value(block, game)
    return Markup(_macro("patterns", "entry")(GAMES[game], key, value, example, miss, *texts))
