from django.urls import URLPattern

app_name = "play"
urlpatterns: list[URLPattern] = []
unprefixed: list[URLPattern] = []


def public_paths() -> list[str]:
    return []
