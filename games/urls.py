from django.urls import include, path, re_path
from django.views.generic import TemplateView

from games.views import actions, history, lobby, players, replay, seats, table

at_a_table = [
    path("", table.table_page, name="table"),
    path("poll/", table.poll),
    path("join/", table.join, name="join"),
    path("result/<int:number>/", table.deal_result),
    path("reclaim/<slug:token>/", seats.reclaim_seat, name="reclaim_seat"),
    path("take-back/", seats.take_back, name="take_back"),
    path("ready/", actions.ready),
    path("deal/", actions.deal_now),
    path("move/", actions.move),
    path("hint/", actions.hint),
    path("chat/", actions.say),
    path("bots/", actions.add_bot),
    path("seats/<int:seat_id>/remove/", actions.remove_seat),
    path("seats/<int:seat_id>/link/", seats.make_link),
    path("seats/<int:seat_id>/silence/", actions.silence),
    path("removed/<int:number>/let-back/", actions.let_back),
    re_path(r"^options/(?P<option>chat|hints|watchable)/$", actions.change_option),
    path("start/", actions.start),
    path("cancel/", actions.cancel, name="cancel"),
    path("hand-over/", actions.hand_over),
    path("back/", actions.come_back),
    path("leave/", actions.leave, name="leave"),
    path("rematch/", actions.rematch, name="rematch"),
    path("replay/", replay.replay, name="replay"),
    path("review/", replay.review, name="review"),
    path("record.json", history.record, name="record"),
]

urlpatterns = [
    path("", lobby.lobby, name="lobby"),
    path("tables/", lobby.lobby_lists, name="lobby_lists"),
    path("tables/open/", lobby.all_open_tables, name="open_tables"),
    path("tables/mine/", lobby.all_my_tables, name="my_tables"),
    path("tables/new/", lobby.new_table, name="new_table"),
    path("tables/computer/", lobby.play_the_computer, name="play_the_computer"),
    path("join/", lobby.find_by_code, name="find_by_code"),
    path("reclaim/", seats.move_device, name="move_device"),
    path("reclaim/<slug:token>/", seats.new_device, name="new_device"),
    path("rules/", TemplateView.as_view(template_name="rules.html"), name="rules"),
    path("fair/", TemplateView.as_view(template_name="fair.html"), name="fair_deals"),
    path("history/", history.history, name="history"),
    path("history/records.zip", history.all_records, name="all_records"),
    path("history/results.csv", history.results_csv, name="results_csv"),
    path("players/<str:name>/", players.profile, name="profile"),
    path("leaderboard/", players.leaderboard, name="leaderboard"),
    re_path(r"^t/(?P<code>[0-9A-Za-z]{1,16})/", include(at_a_table)),
]
