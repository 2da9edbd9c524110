async def reply(house, text):
    return (await house.ask(text)).reply


async def misses(house, expected):
    """Each sentence is a conversation of its own."""
    got = {text: (await house.ask(text, conversation_id=None)).reply for text in expected}
    return {text: said for text, said in got.items() if said != expected[text]}
