"""What is wrong with the page that someone has open."""

from pathlib import Path

from axe_playwright_python.sync_playwright import Axe

SCREENS = [
    (360, 640), (390, 664), (390, 844), (640, 360), (844, 390), (600, 960), (768, 1024),
    (1024, 768), (1280, 600), (1366, 768), (1920, 1080),
]  # fmt: skip

FAULTS = (Path(__file__).parent / "layout_faults.js").read_text(encoding="utf-8")
CUT_OFF = (Path(__file__).parent / "cut_off.js").read_text(encoding="utf-8")


def faults_on_every_screen(viewer):
    for width, height in SCREENS:
        viewer.resize(width, height)
        yield from (f"{width}×{height}: {fault}" for fault in viewer.page.evaluate(FAULTS))


def access_faults(viewer):
    results = Axe().run(viewer.page, options={"rules": {"target-size": {"enabled": True}}})
    for violation in results.response["violations"]:
        nodes = [node["target"] for node in violation["nodes"]]
        yield f"{viewer.page.title()}: {violation['id']} {nodes}"
    if viewer.page.evaluate("document.documentElement.scrollWidth > innerWidth"):
        yield f"{viewer.page.title()} scrolls sideways"
