from django.urls import URLPattern, URLResolver, include, path, re_path

from clubs.views import clubs, history, live, members, nights, tables

at_a_night = [
    path("", nights.night_page, name="night"),
    path("news/", live.news, name="night_news"),
    path("join/", nights.join),
    path("leave/", nights.leave),
    path("start/", nights.start),
    path("last-deal/", nights.call_last_deal),
    path("end/", nights.end),
    path("standings.csv", nights.standings_csv),
    path("standings.xlsx", nights.standings_xlsx),
    path("calendar.ics", nights.calendar),
]

at_a_club: list[URLPattern | URLResolver] = [
    path("", clubs.club_page, name="club"),
    path("news/", live.news, name="club_news"),
    path("join/", clubs.join, name="join_club"),
    path("leave/", clubs.leave, name="leave_club"),
    path("settings/", clubs.club_settings, name="club_settings"),
    path("renew/", clubs.renew, name="renew_club"),
    path("members/", members.members, name="club_members"),
    path("members/<int:number>/admit/", members.admit, name="admit_member"),
    path("members/<int:number>/promote/", members.promote, name="promote_member"),
    path("members/<int:number>/remove/", members.remove, name="remove_member"),
    path("members/<int:number>/let-back/", members.let_back, name="let_member_back"),
    path("tables/new/", tables.new_table, name="new_club_table"),
    path("invite/", tables.invite, name="invite_member"),
    path("matches/", history.matches, name="club_matches"),
    path("season/", history.season_page, name="club_season"),
    path("season/name/", history.name_season, name="name_season"),
    path("seasons/new/", history.begin_season, name="begin_season"),
    path("seasons/<int:number>/", history.season_page, name="club_season"),
    path("seasons/<int:number>/standings.csv", history.season_csv),
    path("seasons/<int:number>/standings.xlsx", history.season_xlsx, name="season_xlsx"),
    path("nights/new/", nights.new_night, name="new_night"),
    path("nights/<int:number>/", include(at_a_night)),
]

urlpatterns = [
    path("join/", clubs.find_by_code, name="find_by_code"),
    path("clubs/", clubs.my_clubs, name="my_clubs"),
    path("clubs/new/", clubs.new_club, name="new_club"),
    path("clubs/<int:number>/withdraw/", clubs.withdraw, name="withdraw"),
    path("clubs/invitations/<int:number>/accept/", tables.accept, name="accept_invitation"),
    path("clubs/invitations/<int:number>/decline/", tables.decline, name="decline_invitation"),
    path("clubs/nights/<int:number>/", nights.night_by_id, name="night_by_id"),
    path("clubs/nights/<int:number>/my-table/", tables.next_table, name="next_table"),
    re_path(r"^clubs/tables/(?P<code>[0-9A-Za-z]{1,16})/invited/$", tables.invited, name="invited"),
    re_path(r"^c/(?P<code>[0-9A-Za-z]{1,16})/", include(at_a_club)),
]
