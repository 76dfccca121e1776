from django.urls import path

from accounts.request_queues import queued
from accounts.views import account, log_in, password_reset, preferences

hashes_password = queued(post="passwords")

urlpatterns = [
    path("", account.Details.as_view(), name="account"),
    path("signup/", hashes_password(account.SignUp.as_view()), name="signup"),
    path("login/", hashes_password(log_in.LogIn.as_view()), name="login"),
    path("logout/", log_in.log_out, name="logout"),
    path("carry-on/", log_in.CarryOn.as_view(), name="carry_on"),
    path("language/", preferences.choose_language, name="choose_language"),
    path("password/", hashes_password(account.ChangePassword.as_view()), name="password_change"),
    path("settings/", preferences.save),
    path("delete/", hashes_password(account.Delete.as_view()), name="delete_account"),
    path("stop/<str:token>/", preferences.stop_notices, name="stop_notices"),
    path("reset/", password_reset.AskForReset.as_view(), name="password_reset"),
    path("reset/code/", password_reset.EnterCode.as_view(), name="password_reset_code"),
    path(
        "reset/<uidb64>/<token>/",
        hashes_password(password_reset.ChooseNewPassword.as_view()),
        name="password_reset_confirm",
    ),
]
