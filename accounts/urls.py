from django.urls import path

from accounts import languages, log_in, preferences, resets, views
from accounts.queues import queued

hashes_password = queued(post="passwords")

urlpatterns = [
    path("", views.Details.as_view(), name="account"),
    path("signup/", hashes_password(views.SignUp.as_view()), name="signup"),
    path("login/", hashes_password(log_in.LogIn.as_view()), name="login"),
    path("logout/", log_in.log_out, name="logout"),
    path("carry-on/", log_in.CarryOn.as_view(), name="carry_on"),
    path("language/", languages.choose, name="choose_language"),
    path("password/", hashes_password(views.ChangePassword.as_view()), name="password_change"),
    path("settings/", preferences.save),
    path("delete/", hashes_password(views.Delete.as_view()), name="delete_account"),
    path("stop/<str:token>/", views.stop_notices, name="stop_notices"),
    path("reset/", resets.AskForReset.as_view(), name="password_reset"),
    path("reset/code/", resets.EnterCode.as_view(), name="password_reset_code"),
    path(
        "reset/<uidb64>/<token>/",
        hashes_password(views.ChooseNewPassword.as_view()),
        name="password_reset_confirm",
    ),
]
