from django.urls import URLPattern

app_name = "book"
urlpatterns: list[URLPattern] = []


def public_paths() -> list[str]:
    return []
