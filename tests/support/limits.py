"""Discord's limits on a message, which the simulator checks only in part."""


def check_message(body):
    assert len(body.get("content") or "") <= 2000
    assert len(body.get("attachments") or []) <= 10
    for attachment in body.get("attachments") or []:
        assert len(attachment.get("description") or "") <= 1024
        is_image = attachment.get("filename", "").endswith((".png", ".gif"))
        assert attachment.get("description") or not is_image, "an image has no alt text"
    rows = body.get("components") or []
    assert len(rows) <= 5
    controls = [control for row in rows for control in row["components"]]
    assert all(len(control.get("url", "")) <= 512 for control in controls)
    controls = [control for control in controls if "url" not in control]
    assert len({control["custom_id"] for control in controls}) == len(controls)
    for row in rows:
        has_menu = any("options" in control for control in row["components"])
        assert 1 <= len(row["components"]) <= (1 if has_menu else 5)
    for control in controls:
        assert len(control["custom_id"]) <= 100
        assert len(control.get("label", "")) <= 34
        if "options" in control:
            _check_menu(control)
    if "content" in body:
        mentions = body["allowed_mentions"]
        assert (mentions["parse"], mentions.get("roles")) in [([], None), ([], [])]


def check_choices(choices):
    assert len(choices) <= 25
    for choice in choices:
        assert 1 <= len(choice["name"]) <= 100
        assert 1 <= len(choice["value"]) <= 100


def _check_menu(menu):
    options = menu["options"]
    assert len(menu["placeholder"]) <= 150
    assert 1 <= len(options) <= 25
    assert len({option["value"] for option in options}) == len(options)
    for option in options:
        assert all(len(option.get(key) or "") <= 100 for key in ("label", "value", "description"))
