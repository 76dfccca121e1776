from django.contrib import admin
from django.urls import include, path

from rummy_site.health import healthz

urlpatterns = [
    path("healthz", healthz),
    path("accounts/", include("accounts.urls")),
    path("admin/", admin.site.urls),
    path("", include("games.urls")),
]

handler400 = "rummy_site.errors.bad_request"
handler403 = "rummy_site.errors.forbidden"
handler404 = "rummy_site.errors.not_found"
handler500 = "rummy_site.errors.server_error"
