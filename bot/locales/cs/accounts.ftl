## Předvolby a nastavení

on = zapnuto
off = vypnuto
daily-channel-deleted = neposílá se, protože její kanál byl smazán. Vyber jiný volbou `puzzle_channel`
preferences =
    {""}**Tvoje předvolby**
    - Vzhled: { $theme }
    - Upozornění na tah: { $pings }
    - Textová šachovnice: { $text_board }
    - Jazyk: { $language }
    - Výzvy od ostatních: { $challenges }
    -# Změníš je volbami příkazu `/chessling preferences`.
settings =
    {""}**Nastavení tohoto serveru**
    - Jazyk: { $language }
    - Výchozí hra: { $format }
    - Výchozí čas: { $clock }
    - Vlákno pro každou partii: { $threads }
    - Reklamace remízy: { $draw_claims }
    - Pozvánky odkazem: { $invitations }
    - Úloha dne: { $daily_puzzle }
    -# Platí pro nové výzvy. Změníš je volbami příkazu `/chessling-admin settings`.
confirm-forget =
    {""}**Chceš se z tohoto bota odstranit, a to na všech serverech?**
    Smažou se tvoje ratingy, lekce, úlohy, předvolby a nahrané partie a rozehrané partie tím vzdáš. Soupeřům výsledky zůstanou, proti „bývalému hráči“. Nejde to vrátit.
button-forget = Ano, zapomeň na mě
button-keep-me = Ne, nic nemazat
forgotten = Hotovo: tvoje ratingy, předvolby a postup jsou smazány a žádná partie tě už neuvádí. Zprávy, které už na Discordu jsou, zůstávají beze změny.

## Soukromí

privacy-link =
    Co tento bot ukládá a jak se spojit s jeho provozovatelem: <{ $url }>
    Příkaz `/chessling forget-me` tě z něj odstraní.
privacy =
    {""}**Soukromí**
    Zprávy nečtu. Ukládám tvoje id na Discordu spolu s tvými partiemi, turnaji, ratingy, předvolbami, dovolenými, lekcemi, úlohami a přihlášeními k živé šachovnici a posledních deset souborů, které nahraješ. Jména z Discordu držím jen hodinu v paměti.
    Příkaz `/chessling forget-me` tě z toho všeho odstraní, na všech serverech. Zůstane jen případný zákaz od moderátora.

## Cesta z Discordu na živou šachovnici. Věty samotné stránky jsou ve web.ftl.

button-live-game = Živá šachovnice
button-live-try = Živá šachovnice
button-live-review = Živá šachovnice
button-live-tournament = Živá šachovnice
button-live-lesson = Živá šachovnice
button-live-puzzle = Živá šachovnice
button-open-live-board = Otevřít živou šachovnici
button-sign-out = Odhlásit všude
signed-out-everywhere = Všechny tvoje prohlížeče jsou ze živé šachovnice odhlášené a nepoužité odkazy už neplatí.
refusal-access-unknown = Discord mi zatím neřekl, jestli to smíš vidět. Zkus to za chvíli.
live-link = Tady je tvoje živá šachovnice: { $link }
live-link-is-private = Odkaz tě přihlásí, proto ho nikomu nedávej. Funguje jen jednou a platí { $minutes } minut.
refusal-no-live-board = Tento bot už živou šachovnici nemá. Všechno můžeš dělat tady na Discordu.
refusal-channel-closed = V kanálu, ze kterého je tvůj odkaz, už nemůžeš začít partii. Řekni si na Discordu o nový odkaz.
refusal-unknown-question = Nerozumím tomu, co po mně tato stránka chce. Načti ji znovu.
refusal-too-many-topics = Tato stránka sleduje příliš mnoho partií. Načti ji znovu.

## Příkazy a jejich volby

command-preferences = Nastav si vzhled šachovnice, upozornění a textovou šachovnici
command-forget-me = Smaž vše, co o tobě bot ukládá
option-preferences-language = Jazyk odpovědí, které vidíš jen ty
