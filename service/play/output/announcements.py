"""Who is told what, once a table has changed.

News follows from the events. Boards and prompts follow from the state that the table ends up in,
so a step that is passed through within one commit is never announced.
"""

from service.play.core.work import OpenTable, Services
from service.play.messages import Mail
from service.play.output.round_news import RoundNews
from service.play.output.table_news import TableNews


def tell(table: OpenTable, services: Services) -> Mail:
    mail: Mail = []
    tellers = TableNews(table, services, mail), RoundNews(table, services, mail)
    for teller in tellers:
        teller.tidy_up()
    for event in table.events:
        for teller in tellers:
            teller.news(event)
    for teller in tellers:
        teller.show_state()
    return mail
