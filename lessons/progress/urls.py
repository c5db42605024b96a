from django.urls import path

from . import views

app_name = "progress"
urlpatterns = [
    path("progress/", views.summary, name="summary"),
    path("progress/link/", views.new_link, name="new-link"),
    path("progress/link/<slug:secret>/", views.link, name="link"),
    path("progress/delete/", views.delete, name="delete"),
]
