## Games in chats that the bot is not in

no-reminders = 🔕 **No reminder will come.** In this chat I can only answer, so watch your clock yourself. If time runs out, the next tap shows the result.
forced-private = Discord showed my message only to you, so the others did not get it. That happens if this server does not give you **Use External Apps**, or if slow mode, AutoMod or a missing permission holds your messages back. Ask a moderator, or play in a direct message. A turn that you have made is saved: your opponent gets the new board by tapping the old one.
refusal-stale-in-chat = The game has gone on since that board was shown, so I did nothing. Play on the newest board in this chat.
refusal-not-rated-here = A game can be rated only in a server that has added me. Leave out `rated`.
refusal-nobody-else-here = Nobody else can see this chat. Challenge a person in a server or in a chat with them, or play me with `/chessling computer`.
add-app = Add the app, to play in any chat
demo-chat = 💬 [Open a chat that the bot is not in]({ $link }). `/chessling challenge` works there as it does in friends' direct messages.
