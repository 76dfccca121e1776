"""Finds faults of layout and accessibility in an open page."""

from pathlib import Path

from axe_playwright_python.sync_playwright import Axe

from accounts.looks import LOOKS

SCREENS = [
    (360, 640), (390, 664), (390, 844), (640, 360), (844, 390), (600, 960), (768, 1024),
    (1024, 768), (1280, 600), (1366, 768), (1920, 1080),
]  # fmt: skip

FAULTS = (Path(__file__).parent / "layout_faults.js").read_text(encoding="utf-8")
CUT_OFF = (Path(__file__).parent / "cut_off.js").read_text(encoding="utf-8")
COVERED = (Path(__file__).parent / "covered.js").read_text(encoding="utf-8")
_CONTRAST = (Path(__file__).parent / "contrast_faults.js").read_text(encoding="utf-8")
# Describing all that passed, and sending it here, would take longer than the checks do.
_VIOLATIONS = """async () => {
    const options = { resultTypes: ["violations"], rules: { "target-size": { enabled: true } } };
    const { violations } = await axe.run(options);
    const where = (nodes) => nodes.map((node) => node.target).join(", ");
    return violations.map(({ id, nodes }) => `${document.title}: ${id} at ${where(nodes)}`);
}"""


def faults_on_every_screen(viewer):
    viewer.page.wait_for_load_state()
    for width, height in SCREENS:
        viewer.resize(width, height)
        yield from (f"{width}×{height}: {fault}" for fault in viewer.page.evaluate(FAULTS))


def contrast_faults(viewer, felts=tuple(LOOKS["felt"])):
    viewer.page.wait_for_load_state()
    found = viewer.page.evaluate(_CONTRAST, felts)
    return [f"{viewer.page.title()}: {fault}" for fault in found]


def access_faults(viewer):
    viewer.page.wait_for_load_state()
    if not viewer.page.evaluate("'axe' in window"):
        viewer.page.evaluate(Axe().axe_script)
    yield from viewer.page.evaluate(_VIOLATIONS)
    if viewer.page.evaluate("document.documentElement.scrollWidth > innerWidth"):
        yield f"{viewer.page.title()} scrolls sideways"
