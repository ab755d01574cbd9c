blast = Blast
blast-keys = Ok tuşları ve Enter ile oynanır, M çekici alır

blast-rule-tap = Aynı renkte iki veya daha çok küpe dokun. Kazanmak için tüm hedefleri tamamla.
blast-rule-rocket = En az dört küp roket olur. Bir satırı veya sütunu temizlemek için rokete dokun.
blast-rule-combo = Yan yana gelen güçlendiriciler parlar. Çok daha büyük bir patlama için birine dokun.
blast-rule-box = Yanındaki her eşleşme veya patlama, kutunun bir katını kırar.
blast-rule-stone = Taşı yalnızca patlayıcılar kırar.
blast-rule-vase = Vazo aşağı düşer ve iki vuruşta kırılır.
blast-rule-tnt = Bazı bölümlerde büyük gruplar TNT olur. TNT, 5’e 5’lik bir alanı temizler.
blast-rule-prism = Bazılarında en az dokuz küp prizma olur. Prizma, kendi rengindeki tüm küpleri alır.
blast-rule-prism-combo = Prizma, kendi rengindeki küpleri yanındaki güçlendiriciye dönüştürür.
blast-rule-balloon = Balonun yanında eşleştir. İşaretli balon için o renk gerekir.
blast-rule-duck = Her ördeği bulunduğu sütunun en altına indir.
blast-rule-ice = Buz, küpü yerinde tutar. Küpü kurtarmak için yanında eşleştir.
blast-rule-grass = Çimi biçmek için üstünde eşleştir. Gür çim iki seferde biçilir.
blast-rule-slime = Balçık, hiç temizlenmediği her hamleden sonra bir küp yutar.
blast-rule-hive = Kovanın yanındaki her eşleşme bir kavanoz bal verir.
blast-rule-chalice = İlk vuruş kupa sandığını açar. Sonraki vuruşlar içindeki on kupayı toplar.
blast-rule-key = Anahtar herhangi bir vuruşla toplanır. Son anahtar tüm kapıları açar.
blast-rule-firework = Havai fişeğin yanında onun rengini eşleştir. Üçüncü vuruş onu ateşler.
blast-rule-boss = Canavar, yanında eşleşen her küp için bir puan kaybeder.
blast-rule-mark = Canavar işaretli küplere atış yapar. Kurtulmak için onları önceden temizle.
blast-rule-belt = Bant, her hamleden sonra üstündekileri bir kare kaydırır.
blast-rule-spout = Huni, kendi parçalarını sütunundaki yeni küplerin arasına katar.
blast-rule-chambers = Sonraki tahtaya geçmek için tahtayı bitir. Güçlendiricilerin de seninle gelir.
blast-rule-hammer = Temizlenen küpler çekiç kazandırır. Çekiç tek kareye vurur, hamle harcamaz.
blast-tip-box = Kutuyu kırmak için yanındaki aynı renk küplere dokun!
blast-tip-stone = Taşlara patlayıcı gerek: güçlendiricileri kullan!
blast-tip-vase = Vazolar düşer ve iki vuruşta kırılır!
blast-tip-combo = Dev bir kombo için yan yana güçlendiricilere dokun!
blast-tip-prism-combo = Prizma, kendi rengini yanındaki güçlendiriciye çevirir!
blast-tip-rocket = Rokete dokun, tüm sırayı temizlesin!
blast-tip-badge = En az dört küp roket olur!
blast-tip-tnt-badge = Bu kadar büyük bir grup TNT olur!
blast-tip-prism-badge = En az dokuz küp prizma olur!
blast-tip-tnt = TNT’ye dokun, çevresini havaya uçursun!
blast-tip-prism = Prizmaya dokun, kendi rengini silip süpürsün!
blast-tip-layers = Kayışlı kutular tek vuruşta kırılmaz!
blast-tip-balloon = Balonu patlatmak için yanında eşleştir!
blast-tip-coloured-balloon = Bu balon yalnızca kendi rengiyle patlar!
blast-tip-duck = Yolu aç, ördeği aşağı indir!
blast-tip-ice = Küpü kurtarmak için buzun yanında eşleştir!
blast-tip-grass = Çimi biçmek için üstünde eşleştir!
blast-tip-slime = Balçığa vur, yoksa yayılır!
blast-tip-hive = Bal toplamak için kovanın yanında eşleştir!
blast-tip-chalice = Sandığı aç, sonra vurup kupaları topla!
blast-tip-colour = Hedefte gösterilen küpleri topla!
blast-tip-key = Anahtarı toplamak için yanında eşleştir!
blast-tip-gate = Kapıları açmak için tüm anahtarları topla!
blast-tip-firework = Havai fişeğin yanında onun rengini üç kez eşleştir!
blast-tip-boss = Canavarı zayıflatmak için yanında eşleştir!
blast-tip-mark = İşaretli küpleri temizle, yoksa canavar vurur!
blast-tip-belt = Bant her hamleden sonra ilerler!
blast-tip-spout = Huninin altındaki küpleri temizle, parçaları düşsün!
blast-tip-chambers = Bir tahta daha var. Kalan güçlendiriciler de gelir!
blast-tip-hammer = Çekiç istediğin bir kareye vurur, hem de bedava!
blast-hint = Buraya dokunmayı dene!
blast-hint-hammer = Çekici burada dene!
blast-hammer = Çekiç
blast-hammer-away = Çekici bırak
blast-hammer-aim = Vurulacak kareyi seç!
blast-hammer-last = Hamle kalmadı ama çekicin var!
blast-give-up = Pes et
blast-chamber = Tahta { $number }/{ $count }
blast-won = Bölüm tamam
blast-stamp = Başardın!
blast-stamp-last-move = Kıl payı!
blast-stamp-boss = Zafer!
blast-encore = Bonus! Geçmek için dokun
blast-stuck = Çıkış yok
blast-stuck-reason = Yan yana iki küp de güçlendirici de kalmadı.
blast-shuffling = Eşleşme yok: karıştırılıyor!

blast-left = { $what } kaldı!
blast-left-two = { $first } ve { $second } kaldı!
blast-left-more = { $first }, { $second } ve { $count } tane daha kaldı!
blast-boxes = { $count } kutu
blast-stones = { $count } taş
blast-vases = { $count } vazo
blast-balloons = { $count } balon
blast-ducks = { $count } ördek
blast-ice = { $count } buz kalıbı
blast-grass = { $count } kare çim
blast-slime = { $count } öbek balçık
blast-honey = { $count } kavanoz bal
blast-chalices = { $count } kupa
blast-gate-keys = { $count } anahtar
blast-fireworks = { $count } havai fişek
blast-boss-points = { $count } canavar puanı
blast-red-cubes = { $count } kırmızı küp
blast-green-cubes = { $count } yeşil küp
blast-blue-cubes = { $count } mavi küp
blast-yellow-cubes = { $count } sarı küp
blast-purple-cubes = { $count } mor küp

blast-brush-any-cube = Rastgele renkte küp
blast-brush-red-cube = Kırmızı küp
blast-brush-green-cube = Yeşil küp
blast-brush-blue-cube = Mavi küp
blast-brush-yellow-cube = Sarı küp
blast-brush-row-rocket = Yatay roket
blast-brush-column-rocket = Dikey roket
blast-brush-box = Kutu
blast-brush-stone = Taş
blast-brush-vase = Vazo
blast-brush-cracked-vase = Çatlak vazo
blast-brush-purple-cube = Mor küp
blast-brush-tnt = TNT
blast-brush-red-prism = Kırmızı prizma
blast-brush-green-prism = Yeşil prizma
blast-brush-blue-prism = Mavi prizma
blast-brush-yellow-prism = Sarı prizma
blast-brush-purple-prism = Mor prizma
blast-brush-red-balloon = Kırmızı balon
blast-brush-green-balloon = Yeşil balon
blast-brush-blue-balloon = Mavi balon
blast-brush-yellow-balloon = Sarı balon
blast-brush-purple-balloon = Mor balon
blast-brush-balloon = Balon
blast-brush-double-box = İki katlı kutu
blast-brush-triple-box = Üç katlı kutu
blast-brush-duck = Ördek
blast-brush-slime = Balçık
blast-brush-hive = Kovan
blast-brush-chalice-box = Kupa sandığı
blast-brush-ice = Buz
blast-brush-grass = Çim
blast-brush-thick-grass = Gür çim
blast-brush-gap = Kare yok
blast-brush-key = Anahtar
blast-brush-gate = Kapı
blast-brush-red-firework = Kırmızı havai fişek
blast-brush-green-firework = Yeşil havai fişek
blast-brush-blue-firework = Mavi havai fişek
blast-brush-yellow-firework = Sarı havai fişek
blast-brush-purple-firework = Mor havai fişek
blast-brush-boss = Canavar
blast-brush-belt-left = Sola giden bant
blast-brush-belt-right = Sağa giden bant
blast-brush-spout = Huni
blast-brush-empty-cell = Boş kare

rules = Kurallar
ruleset-name =
    { $ruleset ->
        [tnt] TNT
        [mixed] Karma
        [journey] Yolculuk
        [adventure] Macera
       *[classic] Klasik
    }
ruleset-help =
    { $ruleset ->
        [tnt] Beş küp TNT olur.
        [mixed] Dört küp roket, altı küp TNT olur.
        [journey] Dört küp roket, yedi küp TNT, dokuz küp prizma olur.
        [adventure] Yolculuk gibi; çekiç, kapı, bant ve canavar da var.
       *[classic] Dört küp roket olur.
    }
colours-help = Dağıtılacak renkleri işaretle ve her birinden kaç tane toplanacağını belirle.
honey = Bal
boss-settings = Canavarı ayarla
boss-look = Karakter
boss-points = Puan
boss-throws = Attığı parça
boss-count = Atış başına parça
boss-every = Atış arası hamle
spout-settings = Hunileri ayarla
spout-column = Sütun
spout-piece = Döktüğü parça
spout-count = Adet
spout-every = Kaç parçada bir
