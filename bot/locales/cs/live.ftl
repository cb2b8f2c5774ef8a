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
