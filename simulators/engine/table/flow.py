"""What follows a legal action, up to the next moment at which somebody must decide."""

from ..claims import barred_discards, strongest
from ..hands import Meld, MeldKind
from ..tiles import SEATS, Tile, after, ordered, without
from ..variant import shapes_of
from . import ending
from .actions import Action, Move
from .legality import calls, pending_abort, pon_of
from .readiness import waits_of
from .state import NO_CHOICES, Blocked, Discard, Event, Offer, Player, Table
from .winning import try_win


def with_waits(table: Table, player: Player) -> Player:
    return player._replace(waits=waits_of(player.concealed, shapes_of(table.rules)))


def take(table: Table, seat: int, *, from_back: bool) -> tuple[Table, Tile | None]:
    """Adds a tile to the hand, replacing bonus tiles. The tile is None if the wall ran out."""
    while table.left:
        player = table.players[seat]
        tile = table.wall[-1 - table.back] if from_back else table.wall[table.front]
        if tile.is_bonus:
            player, kind = player._replace(bonus=(*player.bonus, tile)), "bonus"
        else:
            player = player._replace(concealed=ordered((*player.concealed, tile)))
            kind = "replacement" if from_back else "draw"
        table = table._replace(
            players=table.seated(seat, player),
            events=(*table.events, Event(kind, seat, tile)),
            front=table.front + (not from_back),
            back=table.back + from_back,
        )
        if not tile.is_bonus:
            return table, tile
        from_back = True
    return table, None


def draw(table: Table, seat: int, *, after_kan: bool = False) -> Table:
    left, player = table.left, table.players[seat]
    if player.passed and not player.riichi:
        table = table.changed(seat, player._replace(passed=()))
    table, tile = take(table, seat, from_back=after_kan)
    if tile is None:
        return ending.exhausted(table._replace(offer=None))
    # A flower's replacement is a plain draw, even straight after a kong.
    after_kan = after_kan and table.left == left - 1
    return table._replace(turn=seat, drawn=tile, after_kan=after_kan, offer=None)


def discard(table: Table, tile: Tile, *, riichi: bool) -> Table:
    seat, player = table.turn, table.players[table.turn]
    if table.indicator_owed:
        table = _turn_indicator(table)
    concealed = without(player.concealed, tile)
    declared = player.riichi
    if riichi:
        declared = "double_riichi" if table.is_first_turn(seat) else "riichi"
    player = player._replace(
        concealed=concealed,
        pond=(*player.pond, Discard(tile, tile == table.drawn, riichi)),
        waits=waits_of(concealed, shapes_of(table.rules)),
        blocked=None,
        riichi=declared,
        ippatsu=riichi,
    )
    offer = Offer(seat, tile)
    table = table._replace(
        players=table.seated(seat, player),
        events=(*table.events, Event("riichi" if riichi else "discard", seat, tile)),
        drawn=None,
        barred=(),
        offer=offer,
    )
    return _ask(table, offer)


def declare_kan(table: Table, action: Action) -> Table:
    """The kong is laid down only once nobody has robbed it."""
    seat, tile = action.seat, action.tiles[0]
    if action.move is Move.ADDED_KAN and (pon := pon_of(table.players[seat], tile)):
        kan = Meld(MeldKind.ADDED_KAN, (*pon.tiles, tile), pon.called, pon.source)
    else:
        kan = Meld(MeldKind.CLOSED_KAN, action.tiles)
    offer = Offer(seat, tile, kan)
    events = (*table.events, Event(kan.kind.value, seat, tile, kan))
    return _ask(table._replace(offer=offer, events=events), offer)


def _ask(table: Table, offer: Offer) -> Table:
    choices = list(NO_CHOICES)
    for seat in after(offer.seat):
        options = calls(table, offer, seat)
        attempt = try_win(table, seat)
        if isinstance(attempt, Blocked):
            table = table.changed(seat, table.players[seat]._replace(blocked=attempt))
        elif attempt:
            options.insert(0, Action(seat, Move.WIN))
        if options:
            choices[seat] = (*options, Action(seat, Move.PASS))
    return table._replace(choices=tuple(choices)) if any(choices) else _settle(table, offer)


def answer(table: Table, action: Action) -> Table:
    choices = tuple(() if seat == action.seat else table.choices[seat] for seat in SEATS)
    table = table._replace(choices=choices, answers=(*table.answers, action))
    if any(choices):
        return table
    return _settle(table, table.offer) if table.offer else ending.declared(table)


def _settle(table: Table, offer: Offer) -> Table:
    claim = None
    if table.answers:
        claims = {one.seat: one for one in table.answers if one.move is not Move.PASS}
        seats = strongest({seat: one.move for seat, one in claims.items()}, offer.seat)
        claim = claims[seats[0]] if seats else None
        if claim and claim.move is Move.WIN:
            return ending.won(table, seats)
        table = table._replace(answers=())
    table = _let_pass(table, offer)
    if offer.kan:
        return _lay_own_kan(table, offer, offer.kan)
    discarder = table.players[offer.seat]
    if discarder.riichi and not discarder.paid_stick:
        table = table.changed(offer.seat, discarder._replace(paid_stick=True))
    if claim:
        return _call(table, offer, claim)
    if abort := pending_abort(table):
        return ending.aborted(table, abort)
    return draw(table, after(offer.seat)[0])


def _let_pass(table: Table, offer: Offer) -> Table:
    for seat, player in enumerate(table.players):
        if offer.tile.plain not in player.waits or seat == offer.seat:
            continue
        attempt = try_win(table, seat)
        if (
            attempt
            and table.variant.counts_as_passed(table, attempt)
            and offer.tile not in player.passed
        ):
            table = table.changed(seat, player._replace(passed=(*player.passed, offer.tile)))
    return table


def _call(table: Table, offer: Offer, claim: Action) -> Table:
    seat, rules = claim.seat, table.rules
    meld = Meld(MeldKind(claim.move), (*claim.tiles, offer.tile), offer.tile, offer.seat)
    source, player = table.players[offer.seat], table.players[seat]
    pond = (*source.pond[:-1], source.pond[-1]._replace(called=True))
    table = _end_ippatsu(table.changed(offer.seat, source._replace(pond=pond)))
    player = player._replace(
        concealed=without(player.concealed, *claim.tiles), melds=(*player.melds, meld), passed=()
    )
    player = ending.with_liability(table, with_waits(table, player), meld)
    table = table.changed(seat, player, Event(meld.kind.value, seat, offer.tile, meld))
    table = table._replace(turn=seat, offer=None, after_kan=False)
    if meld.is_kan:
        return _after_kan(table, meld)
    return table._replace(barred=barred_discards(meld, rules))


def _lay_own_kan(table: Table, offer: Offer, kan: Meld) -> Table:
    player = table.players[offer.seat]
    if kan.is_open:
        pon = pon_of(player, offer.tile)
        melds = tuple(kan if meld is pon else meld for meld in player.melds)
    else:
        melds = (*player.melds, kan)
    concealed = tuple(tile for tile in player.concealed if tile.kind != offer.tile.kind)
    player = with_waits(table, player._replace(concealed=concealed, melds=melds))
    return _after_kan(_end_ippatsu(table.changed(offer.seat, player))._replace(drawn=None), kan)


def _after_kan(table: Table, kan: Meld) -> Table:
    if table.variant.has_dora:
        if table.indicator_owed:
            table = _turn_indicator(table)
        late = table.variant.delays_indicator(table, kan)
        table = table._replace(indicator_owed=True) if late else _turn_indicator(table)
    return draw(table, table.turn, after_kan=True)


def _turn_indicator(table: Table) -> Table:
    table = table._replace(indicators_up=table.indicators_up + 1, indicator_owed=False)
    return table._replace(events=(*table.events, Event("dora", table.turn, table.indicators[-1])))


def _end_ippatsu(table: Table) -> Table:
    players = tuple(one._replace(ippatsu=False) if one.ippatsu else one for one in table.players)
    return table._replace(players=players)
