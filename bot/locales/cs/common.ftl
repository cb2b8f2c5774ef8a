### Věty o hráčích jsou v přítomném čase, aby nezávisely na rodu.
### Discord dovoluje nejvýš 100 znaků. `option-PŘÍKAZ-NÁZEV` má přednost před `option-NÁZEV`.
### `refusal-not-your-turn` patří třídě `NotYourTurn`; její položky jsou zde proměnné.

## Hráči a čas

player-computer = Počítač (úroveň { $level })
player-forgotten = Bývalý hráč
whoever = Soupeř
days = { $count } { $count ->
    [one] den
    [few] dny
   *[other] dní
}
hours = { $count } { $count ->
    [one] hodina
    [few] hodiny
   *[other] hodin
}
minutes = { $count } { $count ->
    [one] minuta
    [few] minuty
   *[other] minut
}
seconds = { $count } { $count ->
    [one] sekunda
    [few] sekundy
   *[other] sekund
}
clock-none = bez časového limitu
clock-per-turn = { $time } na tah
clock-per-game = { $time } na partii pro každého
clock-with-increment = { $time } na partii pro každého a { $extra } za každý tah

## Ukázka

demo-welcome = Toto je ukázka. Stiskni nahoře **Hrát**, nebo napiš `/chessling` a **vyber příkaz ze seznamu**.
    - Hráče přepínej v nabídce **Viewing as**. Server spravuje jen Player 1.
    - Chceš-li být hostem, stiskni **Hrát** a **Pozvat kamaráda** a odkaz otevři v anonymním okně.
demo-thread = 🧵 { $name } · [Otevřít vlákno]({ $link })

## Příkazy a jejich volby

command-chessling = Chessling: šachovnice je na začátku prázdná a vyhraje, kdo sebere všechno
command-chessling-admin = Správa Chesslingu na tomto serveru
option-opponent = Koho vyzvat
option-level = Od 1 (pro začátečníky) po 6 (nejsilnější)
option-board = Šířka x výška, 4 až 16, např. 10x8 (výchozí 8x8)
option-army = standard, quick, grand, nebo seznam: K D 2V 8P. Různé armády: KD vs KV
option-handicap = Figury, kterých se vzdáš, např. dáma nebo D V
option-setup = Figury, které už stojí, nejdřív tvoje (Ke1 vs Ke8), nebo FEN
option-first = Kdo začne (výchozí: los)
option-clock = Čas na tah (90s, 3d), na partii (10+5), nebo none
option-rated = Zda se počítá do ratingu (výchozí: ano, pokud formát neupravíš)
option-piece = Figura, kterou máš v ruce
option-square = Volné pole, např. e4
option-move = Např. e4f6, Jf6 nebo jezdec f6
option-player = Který hráč (výchozí: ty)
option-flip = Ukázat jen tobě, ze strany černého
option-game = Starší partie (výchozí: tvoje zdejší, jinak poslední)
option-file = Soubor PGN do 1 MB
option-theme = Barvy šachovnice, když jsi na tahu
option-pings = Kdy tě upozornit, že jsi na tahu
option-text_board = Ukazovat šachovnici i jako text
option-language = Jazyk veřejných zpráv
option-threads = Otevřít každé partii vlastní vlákno
option-draw_claims = Dovolit reklamaci remízy; jinak je remíza jen dohodou
choice-level-1 = 1 · pro začátečníky
choice-level-2 = 2 · lehká
choice-level-3 = 3 · střední
choice-level-4 = 4 · pozorná
choice-level-5 = 5 · silná
choice-level-6 = 6 · nejsilnější
choice-first-lot = Losovat
choice-first-me = Já
choice-first-opponent = Soupeř
choice-theme-wood = Dřevo
choice-theme-green = Zelená
choice-theme-blue = Modrá
choice-theme-night = Noc
choice-theme-contrast = Vysoký kontrast, vhodný pro barvoslepé
choice-pings-always = Vždy
choice-pings-away = Až po minutě nepřítomnosti
choice-pings-never = Nikdy
choice-language-auto = Podle vyzyvatele
choice-language-en = English
choice-language-cs = Čeština
example-standard = standardní šachovnice
example-small = malá šachovnice, hodí se k armádě quick
example-large = větší šachovnice
example-wide = deset sloupců, osm řad
example-largest = největší šachovnice
example-versus = ty: { $mine }; soupeř: { $theirs }
example-kings = tvůj král na e1, soupeřův na e8
example-royals = králové a dámy jako v šachu
example-fen = celá pozice jako FEN
option-format = Šachovnice a armáda (výchozí: podle serveru)
option-challenges = Zda tě ostatní smějí vyzývat
choice-format-standard = Standardní: 8×8, 16 figur, ~125 tahů, 35 % remíz
choice-format-short = Krátká: 6×6, 7 figur, ~65 tahů, 20 % remíz
choice-format-large = Velká: 9×9, 12 figur, ~105 tahů, 20 % remíz
choice-own-language-auto = Podle serveru, jinak podle mého Discordu
choice-own-language-en = English
choice-own-language-cs = Čeština
command-moderate-void = Anuluj dohranou partii i její rating
command-moderate-reset = Vynuluj rating hráče, nebo všech
command-moderate-bar = Zakaž hráči hru s lidmi
command-moderate-unbar = Zruš hráči zákaz

## Odmítnutí

refusal-no-such-game = Mezi partiemi, které můžeš vidět, jsem takovou nenašel.
refusal-managers-only = K tomu je třeba oprávnění **Spravovat server**.
refusal-too-fast = Zpomal a zkus to za pár sekund. Limit je { $burst } požadavků naráz a pak { $rate } za sekundu. Záznam, rozbor, import a nápověda se počítají za několik.
unknown-control = Toto tlačítko nebo nabídku neznám. Novou šachovnici pošle `/chessling board`.
servers-only = Tento příkaz funguje jen na serveru, který si mě přidal. Co jde dělat tady, ukáže `/chessling play`.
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
refusal-no-thread = Jeden z hráčů tu už partii má, takže tato potřebuje vlákno. To ale otevřít nemůžu: { $cause ->
    [private-thread] bylo by veřejné, a toto vlákno je soukromé
    [no-threads] tento druh kanálu vlákna nemá
    [permission] potřebuji k tomu oprávnění **Zobrazit kanál**, **Vytvářet veřejná vlákna** a **Posílat zprávy ve vláknech**, ve fóru také **Posílat zprávy**
    [player] jeden z hráčů tu do vláken nesmí psát
    [tag] toto fórum vyžaduje štítek, který smějí dávat jen moderátoři
    [too-many] začínáš teď příliš mnoho partií
   *[other] Discord mi to nedovolil
}. Dohraj tu druhou partii, nebo hraj v jiném kanálu.
refusal-overloaded = Teď mám moc práce, a tak jsem to neudělal. Zkus to za pár vteřin.
