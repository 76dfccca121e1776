from django.contrib import admin
from django.urls import include, path, register_converter

from accounts.urls import hashes_password
from accounts.views.log_in import AdminLogIn
from games.access import Digits
from rummy_site.views import home_screen
from rummy_site.views.health import arrival, healthz

register_converter(Digits, "digits")

admin.site.site_header = admin.site.site_title = "Rummy admin"

urlpatterns = [
    path("healthz", healthz),
    path("healthz/arrival", arrival, name="arrival"),
    path("home-screen/", home_screen.how_to_add, name="home_screen"),
    path("offline/", home_screen.offline, name="offline"),
    path("service-worker.js", home_screen.service_worker),
    path("accounts/", include("accounts.urls")),
    # In place of the admin's own form, which has no rate limit.
    path("admin/login/", hashes_password(AdminLogIn.as_view())),
    path("admin/", admin.site.urls),
    path("", include("clubs.urls")),
    path("", include("pads.urls")),
    path("", include("games.urls")),
]

handler400 = "rummy_site.views.errors.bad_request"
handler403 = "rummy_site.views.errors.forbidden"
handler404 = "rummy_site.views.errors.not_found"
handler500 = "rummy_site.views.errors.server_error"
