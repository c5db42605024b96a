from django.urls import URLPattern

app_name = "learn"
urlpatterns: list[URLPattern] = []
unprefixed: list[URLPattern] = []


def public_paths() -> list[str]:
    return []
