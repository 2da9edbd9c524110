def link(house, page):
    return f"{house.parts.access.link(house.parts.url)}#{page}"


def button(page, name):
    return page.get_by_role("button", name=name).last
