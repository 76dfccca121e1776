from django.urls import include, path, re_path

from pads.views import deals, history, live, matches

at_a_pad = [
    path("", live.pad_page, name="pad"),
    path("news/", live.news, name="pad_news"),
    path("deals/new/", deals.add, name="add_deal"),
    path("deals/<digits:number>/", deals.change, name="change_deal"),
    path("deals/<digits:number>/remove/", deals.remove, name="remove_deal"),
    path("dealer/", matches.set_dealer, name="set_dealer"),
    path("end/", matches.stop, name="end_pad"),
    path("carry-on/", matches.carry_on, name="reopen_pad"),
    path("edit/", matches.edit, name="edit_pad"),
    path("delete/", matches.delete, name="delete_pad"),
]

urlpatterns = [
    path("pads/", history.my_pads, name="my_pads"),
    path("pads/new/", matches.new_pad, name="new_pad"),
    path("pads/pads.csv", history.pads_csv),
    path("pads/pads.xlsx", history.pads_xlsx, name="pads_xlsx"),
    re_path(r"^pad/(?P<code>[0-9A-Za-z]{1,16})/", include(at_a_pad)),
]
