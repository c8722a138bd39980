"""A bare WebKitGTK window for WebKitWebDriver to drive. The system's own Python runs it.

The stock MiniBrowser cannot be as narrow as a phone, and asks in dialogs that WebDriver cannot
answer. This one puts downloads in the folder that it is given. At the page's message "screenshot",
or "print" with a paper's name, it writes a file of that name there. WebKit ignores the page's own
`print()` under automation.
"""

import sys
from pathlib import Path

import gi

gi.require_version("Gdk", "3.0")
gi.require_version("Gtk", "3.0")
gi.require_version("WebKit2", "4.1")
from gi.repository import Gdk, Gtk, WebKit2  # noqa: E402

FOLDER = Path(sys.argv[1])
UNFINISHED = FOLDER / "unfinished"
# Half an inch, which is more than most printers need.
MARGIN_MM = 12.7


def start_session(context, session):
    application = WebKit2.ApplicationInfo.new()
    application.set_name("doublesix")
    session.set_application_info(application)
    session.connect("create-web-view", lambda _: open_window(context))
    session.connect("will-close", Gtk.main_quit)


def open_window(context):
    view = WebKit2.WebView(web_context=context, is_controlled_by_automation=True)
    view.get_settings().set_hardware_acceleration_policy(WebKit2.HardwareAccelerationPolicy.NEVER)
    listen(view, "print", print_to_file)
    listen(view, "screenshot", save_screenshot)
    view.connect("close", Gtk.main_quit)
    window = Gtk.Window(child=view, decorated=False)
    window.show_all()
    view.grab_focus()
    return view


def listen(view, name, answer):
    messages = view.get_user_content_manager()
    messages.register_script_message_handler(name)
    messages.connect(
        f"script-message-received::{name}",
        lambda _, message: answer(view, message.get_js_value().to_string()),
    )


def save_screenshot(view, _):
    window = view.get_window()
    picture = Gdk.pixbuf_get_from_window(window, 0, 0, window.get_width(), window.get_height())
    picture.savev(str(UNFINISHED), "png", [], [])
    UNFINISHED.replace(FOLDER / "screenshot")


def start_download(_, download):
    download.connect("decide-destination", save_download)


def save_download(download, name):
    download.set_destination((FOLDER / name).as_uri())
    return True


def print_to_file(view, paper):
    setup = Gtk.PageSetup()
    setup.set_paper_size(Gtk.PaperSize.new(paper))
    for side in ("top", "bottom", "left", "right"):
        getattr(setup, f"set_{side}_margin")(MARGIN_MM, Gtk.Unit.MM)
    settings = Gtk.PrintSettings()
    settings.set_printer("Print to File")
    settings.set(Gtk.PRINT_SETTINGS_OUTPUT_FILE_FORMAT, "pdf")
    settings.set(Gtk.PRINT_SETTINGS_OUTPUT_URI, UNFINISHED.as_uri())
    operation = WebKit2.PrintOperation.new(view)
    operation.set_page_setup(setup)
    operation.set_print_settings(settings)
    operation.connect("finished", lambda _: UNFINISHED.replace(FOLDER / "print"))
    operation.print_()


def main():
    context = WebKit2.WebContext.new_ephemeral()
    context.set_automation_allowed(True)
    context.connect("automation-started", start_session)
    context.connect("download-started", start_download)
    Gtk.main()


main()
