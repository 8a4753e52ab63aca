### The words of the homework page. Scripts fill in the variables, so a message may have one selector, on a number.

## Finding a sheet

script-homework-number = Le numéro de ta fiche
script-homework-number-where = Il est en haut de ta fiche imprimée. Sinon, demande-le à ton professeur.
script-homework-number-missing = Écris d’abord le numéro de ta fiche.
script-homework-number-unknown = Aucune fiche n’a le numéro { $number }. Vérifie-le auprès de ton professeur.
script-homework-open = Ouvrir
script-homework-choose = Choisis ta fiche
script-homework-choose-other = Ou as-tu reçu l’une de celles-ci ?
script-homework-carry-on = Reprendre : { $label }
script-homework-change = Changer de fiche
script-homework-link-unknown = Ce lien ne mène à aucune fiche d’ici. Il en manque peut-être un morceau : redemande-le, ou cherche ta fiche ci-dessous.
script-homework-link-foreign = Ce lien est celui d’un autre devoir. Demande le bon à ton professeur, ou cherche ta fiche ci-dessous.
script-homework-link-newer = Ce lien vient d’une version plus récente de cette page. Tu peux tout de même chercher ta fiche ci-dessous.

## Working

script-homework-marks = { $count ->
    [one] { $count } point
   *[other] { $count } points
}
script-homework-your-answer = Ta réponse
script-homework-room = { $count ->
    [0] Il n’y a plus de place.
    [one] Il reste de la place pour un caractère.
   *[other] Il reste de la place pour { $count } caractères.
}
script-homework-kept = Ton travail est gardé dans ce navigateur : tu peux y revenir. Rends-le en bas de la page.
script-homework-not-kept = Ce navigateur ne peut pas garder ton travail. Rends-le et envoie ton reçu avant de fermer ou de recharger cette page.
script-homework-forget-question = Ton nom et tes réponses à cette fiche ne sont gardés que dans ce navigateur. Les effacer pour laisser la place à quelqu’un d’autre ? Envoie d’abord ton reçu.
script-homework-forgotten = Ton travail sur cette fiche a été effacé.

## Handing in

script-homework-hand-in-title = Rends ton travail
script-homework-all-answered = Tu as répondu à toutes les questions.
script-homework-empty = { $count ->
    [one] Cette question est encore vide :
   *[other] Ces questions sont encore vides :
}
script-homework-begun = { $count ->
    [one] Cette question a une partie vide :
   *[other] Ces questions ont une partie vide :
}
script-homework-pencilled = { $count ->
    [one] Cette question n’a que des marques au crayon, qui ne comptent pas. Choisis « Réponse » et refais-les :
   *[other] Ces questions n’ont que des marques au crayon, qui ne comptent pas. Choisis « Réponse » et refais-les :
}
script-homework-go-to = Aller à la question { $number }
script-homework-name = Ton prénom et ton nom
script-homework-name-missing = Écris d’abord ton nom, pour que ton professeur sache à qui est ce travail.
script-homework-hand-in = Rendre
script-homework-not-sent = Rien n’a encore été envoyé.
script-homework-send = Ce reçu contient tes réponses. Envoie-le à ton professeur : colle-le en entier dans un message, ou joins-le sous forme de fichier.
script-homework-withdrawn = Tu as changé quelque chose depuis ton dernier reçu. Rends ton travail à nouveau, et envoie le nouveau reçu.
script-homework-receipt = Ton reçu
script-homework-copy = Copier
script-homework-copied = Le reçu est copié. Colle-le maintenant dans un message à ton professeur.
script-homework-copy-by-hand = Le reçu est sélectionné : il ne reste qu’à le copier.
script-homework-save = Enregistrer le fichier
script-homework-saved = Cherche { $file } dans tes téléchargements, et envoie-le à ton professeur. S’il n’y est pas, utilise « Copier ».
# The start of a saved receipt's file name.
script-homework-file = devoir

## On a learning platform

script-homework-kept-by-platform = Ton travail est enregistré au fur et à mesure. Rends-le en bas de la page.
script-homework-only-shown = La plateforme a ouvert ce devoir en simple consultation : tes changements risquent de ne pas être enregistrés.
script-homework-platform-refused = La plateforme n’a pas répondu : elle ne recevra pas ton travail. Rouvre le devoir depuis ton cours, ou travaille ici et envoie le reçu à ton professeur.
script-homework-save-failed = La plateforme n’a pas pu enregistrer tes derniers changements : pour l’instant, ils ne sont que dans ce navigateur. Vérifie ta connexion.
script-homework-save-failed-not-kept = Ni la plateforme ni ce navigateur n’ont pu enregistrer tes derniers changements. Vérifie ta connexion, et garde cette page ouverte.
script-homework-too-long = La plateforme n’a pas de place pour tes plus longues réponses : elles ne sont gardées que dans ce navigateur. Rends ton travail d’ici.
script-homework-too-long-not-kept = La plateforme n’a pas de place pour tes plus longues réponses, et ce navigateur ne peut pas les garder. Rends ton travail avant de quitter cette page.
script-homework-elsewhere = La plateforme n’avait pas de place pour tes plus longues réponses. Elles ne sont que dans le navigateur où tu les as écrites.
script-homework-final-question = Tu ne peux rendre ton travail qu’une fois : ensuite, tes réponses ne pourront plus changer. Le rendre maintenant ?
script-homework-final-yes = Oui, le rendre
script-homework-final-no = Pas encore
script-homework-handed-in = Ton travail est rendu.
script-homework-receipt-delivered = La plateforme a tes réponses. Inutile d’envoyer ce reçu, sauf si ton professeur le demande.
script-homework-receipt-elsewhere = Ton reçu est dans le navigateur où tu as rendu ton travail.
script-homework-receipt-undelivered = Il reste une étape, car la plateforme n’a pas pu prendre toutes tes réponses.
script-homework-hand-in-failed = Ton travail n’est pas arrivé sur la plateforme.
script-homework-retry-or-send = Vérifie ta connexion et réessaie, ou envoie ce reçu à ton professeur.
script-homework-retry = Réessayer
script-homework-changed = Tu as changé une réponse depuis que tu as rendu ton travail. Rends-le à nouveau pour qu’elle compte.
