## Partie v chatech, ve kterých bot není

no-reminders = 🔕 **Žádná připomínka nepřijde.** V tomto chatu můžu jen odpovídat, takže si čas hlídej. Když vyprší, výsledek se ukáže po dalším klepnutí.
forced-private = Discord ukázal mou zprávu jen tobě, takže ji ostatní nedostali. Stává se to, když na tomto serveru nemáš oprávnění **Používat externí aplikace**, nebo když tvé zprávy zadrží pomalý režim, AutoMod či chybějící oprávnění. Požádej moderátora, nebo hrajte v přímých zprávách. Zahraný tah je uložen: soupeř dostane novou šachovnici, když klepne na tu starou.
refusal-stale-in-chat = Partie mezitím pokročila, takže se nic nezměnilo. Hraj na nejnovější šachovnici v tomto chatu.
refusal-not-rated-here = Hodnocenou partii lze hrát jen na serveru, který si mě přidal. Vynech volbu `rated`.
refusal-nobody-else-here = Tento chat nikdo další nevidí. Člověka vyzvi na serveru nebo v chatu s ním, anebo hraj se mnou přes `/chessling computer`.
add-app = Přidat aplikaci a hrát v každém chatu
demo-chat = 💬 [Otevřít chat, ve kterém bot není]({ $link }). `/chessling challenge` tam funguje jako v přímých zprávách mezi přáteli.
