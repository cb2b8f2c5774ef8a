## Výzvy

challenge-direct = **{ $player } vyzývá { $opponent } na partii Chesslingu!**
challenge-open = **{ $player } hledá soupeře na Chessling.** Přijmout může kdokoli.
challenge-rematch = **{ $player } nabízí { $opponent } odvetu!**
challenge-not-chess = Nejsou to šachy: pěšci chodí jako král, šach neexistuje a vyhraje, kdo sebere všechno.
challenge-lapses = Výzva vyprší { $when }.
challenge-declined = { $opponent } odmítá výzvu od { $player }.
challenge-withdrawn = { $player } ruší svou výzvu.
challenge-lapsed = Výzva od { $player } vypršela.
challenge-gone = Výzva od { $player } je zrušena, protože tu už zřejmě není.
challenge-accepted = Výzvu od { $player } už někdo přijal.
seek-posted = **Tvoje výzva je zveřejněna.** Až ji někdo přijme, zavolám tě. Zatím se můžeš věnovat něčemu jinému.
seek-stays = U rychlé partie musíš být, a proto výzvu zruším, když { $minutes } minut na nic neklepneš a nemáš otevřenou živou šachovnici.
seek-near = ### Čekají i tito hráči
seek-withdrawn = Tvoje výzva je zrušena.
button-take = Přijmout
button-play-computer = Hrát s počítačem
terms-board = Šachovnice: { $size }, { $count ->
    [0] na začátku prázdná
    [one] s jednou rozestavenou figurou
   *[other] rozestavené figury: { $count }
}
terms-army = Armáda každého hráče: { $army }
terms-own-army = { $player } – armáda: { $army }
terms-handicap = Hendikep dává { $player }: { $army }
terms-lot = Kdo začne, určí los
terms-lot-uneven = Kdo začne, určí los (na obrázku má { $player } bílé)
terms-first = Začíná { $player } jako { $color }
terms-clock = Čas: { $clock }
terms-rated = Hodnocená partie
terms-unrated = Nehodnocená partie
terms-no-claims = Remíza jen dohodou
warning-cannot-post = ⚠️ Chybí mi tu oprávnění { $permissions }, takže nemůžu sám posílat připomínky ani oznámit prohru na čas. Udělit ho může správce serveru.
warning-no-pictures = ⚠️ Chybí mi tu oprávnění { $permissions }, takže šachovnici ukazuji jako text.
permission-view_channel = Zobrazit kanál
permission-send_messages = Posílat zprávy
permission-send_messages_in_threads = Posílat zprávy ve vláknech
permission-attach_files = Přikládat soubory
game-in-thread = { $white } a { $black } hrají ve vlákně { $thread }.

## Příkazy a jejich volby

command-challenge = Vyzvi někoho na partii
command-open = Zveřejni výzvu, kterou může přijmout kdokoli
command-computer = Zahraj si proti počítači

## Odmítnutí

refusal-self-challenge = Sebe vyzvat nemůžeš. K tréninku zkus `/chessling computer`.
refusal-bots-cannot-play = Jiní boti Chessling nehrají. Zkus `/chessling computer`.
refusal-too-many-challenges = Na tomto serveru ti čeká { $most } výzev, což je limit. Některou zruš, nebo ji nech vypršet.
refusal-too-many-computer-games = Na tomto serveru máš proti počítači rozehráno { $most } partií, což je limit. Najdeš je přes `/chessling games`.
refusal-challenge-closed = Tato výzva už neplatí: někdo ji přijal, odmítl či zrušil, nebo vypršela.
refusal-not-your-challenge = Na tuto výzvu odpovídá někdo jiný. Vlastní vytvoříš příkazem `/chessling challenge`.
refusal-no-common-channel = Odsud tuto partii začít nemůžu. Přijmi výzvu v kanálu, kde byla zveřejněna.
refusal-own-challenge = To je tvoje vlastní výzva. Přijmout ji musí někdo jiný.
refusal-rematch-begun = Odveta už začala.
refusal-rematch-offered = Odvetu už nabízíš. Čeká se na odpověď soupeře.
refusal-opponent-gone = Tvůj soupeř už tu nehraje.
refusal-already-playing-here = Tady už jednu partii hraješ. Nejdřív ji dohraj, nebo ji ukonči přes `/chessling resign`. Ukáže ji `/chessling board`.
refusal-already-challenged = Tvoje výzva pro { $user } stále čeká. Chceš-li jiné podmínky, nejdřív ji zruš.
refusal-already-open = Tvoje otevřená výzva se stejnými podmínkami v tomto kanálu stále čeká.
refusal-too-many-pings = { $user } má od tebe za poslední hodinu už { $most } výzvy bez odpovědi. Dej tomu čas.
refusal-no-challenges = { $user } výzvy nepřijímá.
refusal-challenger-gone = Autor této výzvy už na serveru není, takže výzva končí.

format-large = velká hra

## Hendikep, který výzva nabízí

challenge-handicap = ⚖️ { $player } má rating vyšší o { $gap } bodů. Partii by vyrovnal hendikep: **{ $army }**. Navrhnout ho může kdokoli z vás dvou. Taková partie se nehodnotí.
challenge-replaced = Výzvu od { $player } nahradila výzva s hendikepem.
button-handicap = Navrhnout hendikep
