"""Which model is live for each motor type."""

from sqlalchemy import select

from models.model_file import model_from_bytes
from station.active_model import ActiveModel
from station.records.database import Database
from station.records.history import stored_model
from station.records.schema import releases


def live_model(database: Database, motor_type: str) -> ActiveModel | None:
    query = select(releases).where(releases.c.motor_type == motor_type)
    with database.reading() as connection:
        live = connection.execute(query.order_by(releases.c.number.desc()).limit(1)).first()
    if live is None or live.model_checksum is None:
        return None
    content = stored_model(database, live.model_checksum)
    model = model_from_bytes(content, live.name)
    return ActiveModel(model, content, live.name, released=True, provisional=live.provisional)
