from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.utils.cache import patch_vary_headers
from django.views.decorators.http import require_safe

from simulators.engine.games import GAMES
from simulators.inputs import house_rules as house
from simulators.inputs.reader import Form
from simulators.inputs.rule_fields import carry_rules, contradictions, hong_kong_rules, riichi_rules
from simulators.web.addresses import url
from simulators.web.cookies import CORNERS_COOKIE, set_lasting_cookie
from simulators.web.htmx import page_or_fragment, page_with_form, wants_fragment

from .catalogue import SIMULATORS
from .runner import run


@require_safe
def index(request: HttpRequest) -> HttpResponse:
    groups = {
        games: [one for one in SIMULATORS.values() if set(one.chapters) == set(games)]
        for games in (GAMES[:1], GAMES[1:], GAMES)
    }
    return render(request, "simulators/index.jinja", {"groups": groups})


@require_safe
def simulator(request: HttpRequest, slug: str) -> HttpResponse:
    if slug not in SIMULATORS:
        raise Http404
    text = request.META.get("QUERY_STRING", "")
    context = run(SIMULATORS[slug], text, house.house_rules(request))
    response: HttpResponse
    # House rules must reach the address bar, or a copied link would give others another result.
    if context["rules_unnamed"] and not wants_fragment(request):
        response = redirect(context["link"])
    else:
        context["canonical_query"] = context["state"] if text else ""
        page = SIMULATORS[slug].page
        response = page_or_fragment(request, page, f"simulators/{slug}.jinja", context)
    patch_vary_headers(response, ["Cookie"])
    return response


@page_with_form
def house_rules(request: HttpRequest) -> HttpResponse:
    posted = request.method == "POST" and "reset" not in request.POST
    form = Form.sent(request.POST) if posted else Form({})
    if request.method != "POST":
        for rules in house.house_rules(request):
            carry_rules(form, rules)
    shown = request.method == "POST" or request.COOKIES.get(CORNERS_COOKIE) != "off"
    corners = form.switch("corners", default=shown)
    chosen = house.HouseRules(hong_kong_rules(form), riichi_rules(form))
    saving = request.method == "POST" and "fill_in" not in request.POST
    for rules in chosen:
        for name, text in contradictions(rules).items():
            form.refuse(name, text)
    if not saving or form.errors:
        saved = "saved" in request.GET
        context = {"form": form, "chosen": chosen, "saving": saving, "saved": saved}
        return render(request, "simulators/house-rules.jinja", context)
    response = redirect(f"{url('house-rules')}?saved")
    set_lasting_cookie(response, house.COOKIE, house.encode(chosen))
    set_lasting_cookie(response, CORNERS_COOKIE, "on" if corners else "off")
    return response
