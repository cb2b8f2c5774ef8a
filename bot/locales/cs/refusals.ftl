# `refusal-not-your-turn` patří třídě `NotYourTurn`; její položky jsou zde proměnné.

## Remízy, vracení tahů a nápovědy

refusal-already-asked = Tvoje žádost už platí, dokud soupeř neodpoví nebo netáhne.
refusal-offer-too-soon = Tvoje poslední nabídka nebyla přijata. Znovu můžeš nabídnout za { $turns } { $turns ->
    [one] půltah
    [few] půltahy
   *[other] půltahů
}; přijmout remízu můžeš kdykoli.
refusal-too-late-to-abort = Oba jste už táhli, takže partii nejde zrušit. Hraje se dál.
refusal-nothing-to-answer = Tato žádost už neplatí.
refusal-own-request = To je tvoje vlastní žádost: odpovědět může jen soupeř.
refusal-nothing-to-take-back = Zatím nemáš žádný tah, který by šel vrátit.
refusal-answer-first = Soupeř žádá o vrácení tahu. Nejdřív odpověz.
refusal-takeback-refused = Vrácení tohoto tahu už bylo odmítnuto.
refusal-no-hints = Nápověda je jen v partiích proti počítači a pro hráče, jehož soupeř se vzdal některých figur.

## Výzvy a partie

refusal-self-challenge = Sebe vyzvat nemůžeš. K tréninku zkus `/chessling computer`.
refusal-bots-cannot-play = Jiní boti Chessling nehrají. Zkus `/chessling computer`.
refusal-too-many-challenges = Na tomto serveru ti čeká { $most } výzev, což je limit. Některou zruš, nebo ji nech vypršet.
refusal-too-many-computer-games = Na tomto serveru máš proti počítači rozehráno { $most } partií, což je limit. Najdeš je přes `/chessling games`.
refusal-challenge-closed = Tato výzva už neplatí: někdo ji přijal, odmítl či zrušil, nebo vypršela.
refusal-not-your-challenge = Na tuto výzvu odpovídá někdo jiný. Vlastní vytvoříš příkazem `/chessling challenge`.
refusal-own-challenge = To je tvoje vlastní výzva. Přijmout ji musí někdo jiný.
refusal-rematch-begun = Odveta už začala.
refusal-rematch-offered = Odvetu už nabízíš. Čeká se na odpověď soupeře.
refusal-opponent-gone = Tvůj soupeř už tu nehraje.
refusal-no-game-here = V tomto kanálu nemáš rozehranou partii. Začni ji přes `/chessling computer`, na serveru také přes `/chessling challenge`. Své partie jinde najdeš přes `/chessling games`.
refusal-no-such-game = Mezi partiemi, které můžeš vidět, jsem takovou nenašel.
refusal-not-your-game = Tuto partii jen sleduješ. Vlastní začneš příkazem `/chessling challenge` nebo `/chessling computer`.
refusal-stale = Partie mezitím pokročila, takže se nic nezměnilo. Aktuální stav ukáže `/chessling board`.
refusal-player-has-no-game = { $user } tu nemá rozehranou partii.
refusal-channel-taken = Jeden z vás už v tomto kanálu hraje. Přenes partii jinam.
refusal-still-reachable = Tuto partii lze dál hrát v jejím kanálu, takže zůstává tam.
refusal-opponent-cannot-see = Tvůj soupeř tento kanál nevidí. Přenes partii tam, kam můžete oba.
refusal-managers-only = K tomu je třeba oprávnění **Spravovat server**.
refusal-moderators-only = Ke zrušení partie je třeba oprávnění **Spravovat server**. Na cizí partie v kanálu, kde právě jsi, stačí **Spravovat zprávy**.
refusal-too-fast = Zpomal a zkus to za pár sekund. Limit je { $burst } požadavků naráz a pak { $rate } za sekundu. Záznam, rozbor, import a nápověda se počítají za několik.
unknown-control = Toto tlačítko nebo nabídku neznám. Novou šachovnici pošle `/chessling board`.

## Dohrané partie

refusal-no-games-yet = Zatím tu nemáš žádnou partii.
refusal-still-ongoing = Tato partie se ještě hraje. Zkus to, až skončí.
refusal-nothing-played = V této partii nebyl zahrán žádný tah.
refusal-cannot-attach = K poslání souboru tu potřebuji oprávnění **Přikládat soubory**.
refusal-import-gone = Uchovávám jen posledních { $kept } tvých nahraných partií. Nahraj soubor znovu.

## Poruchy

servers-only = Tento příkaz funguje jen na serveru. Tady můžeš použít `/chessling` s `learn`, `puzzle`, `rules`, `computer` nebo `preferences`.
unknown-command = Tvůj Discord má zastaralou verzi tohoto příkazu. Načti Discord znovu a zkus to ještě jednou.
saved-not-shown = Je to uloženo, ale šachovnici se mi nepodařilo poslat. Znovu to zkusí `/chessling board`.
refusal-database-failed = Moje databáze je { $fault ->
    [locked] zamčená
    [full] plná
    [read-only] jen pro čtení
    [corrupt] poškozená
   *[other] nedostupná
}, takže jsem to nemohl provést. Tvoje partie zůstávají, jak byly naposledy uloženy. Zkus to za chvíli, nebo dej vědět provozovateli bota.
failure-discord = Discord mi to nedovolil dokončit. Zkus to prosím znovu.
refusal-internal-error = Na mé straně se něco pokazilo a je to zaznamenáno. Stav tvé partie ukáže `/chessling board`.
refusal-too-many-jobs = Ještě pracuji na { $most } tvých požadavcích. Zkus to, až některý dokončím.
refusal-busy = Teď na to mám příliš mnoho práce. Zkus to za minutu. Partie běží normálně dál.
refusal-no-takebacks = V turnajové partii se tahy nevracejí.
refusal-position-in-play = Tato pozice pochází z partie, která se ještě hraje, proto k ní počítač neradí.
refusal-stays-private = Tato partie je ze soukromého vlákna. Přenést ji jde jen do jiného soukromého vlákna.
refusal-no-thread = Jeden z hráčů tu už partii má, takže tato potřebuje vlákno. To ale otevřít nemůžu: { $cause ->
    [private-thread] bylo by veřejné, a toto vlákno je soukromé
    [no-threads] tento druh kanálu vlákna nemá
    [permission] potřebuji k tomu oprávnění **Zobrazit kanál**, **Vytvářet veřejná vlákna** a **Posílat zprávy ve vláknech**, ve fóru také **Posílat zprávy**
    [player] jeden z hráčů tu do vláken nesmí psát
    [tag] toto fórum vyžaduje štítek, který smějí dávat jen moderátoři
    [too-many] začínáš teď příliš mnoho partií
   *[other] Discord mi to nedovolil
}. Dohraj tu druhou partii, nebo hraj v jiném kanálu.
refusal-already-playing-here = Tady už jednu partii hraješ. Nejdřív ji dohraj, nebo ji ukonči přes `/chessling resign`. Ukáže ji `/chessling board`.
refusal-game-in-thread = Tvoje partie je ve vlákně { $channel }. Hraj ji tam.
refusal-already-challenged = Tvoje výzva pro { $user } stále čeká. Chceš-li jiné podmínky, nejdřív ji zruš.
refusal-already-open = Tvoje otevřená výzva se stejnými podmínkami v tomto kanálu stále čeká.
refusal-too-many-pings = { $user } má od tebe za poslední hodinu už { $most } výzvy bez odpovědi. Dej tomu čas.
refusal-no-challenges = { $user } výzvy nepřijímá.
refusal-challenger-gone = Autor této výzvy už na serveru není, takže výzva končí.
refusal-overloaded = Teď mám moc práce, a tak jsem to neudělal. Zkus to za pár vteřin.
